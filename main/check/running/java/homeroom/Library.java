package homeroom;

import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.stream.Stream;

/** Looks things up in this JDK's classes, and runs none of their code. */
final class Library {
  private Library() {}

  static boolean isThrowable(String name) {
    Class<?> type = find(name);
    return type != null && Throwable.class.isAssignableFrom(type);
  }

  /** Whether a class that extends or implements the member's owner gets that member from it. */
  static boolean passesOn(Member member) {
    for (Class<?> type = find(member.owner); type != null; type = type.getSuperclass()) {
      if (Stream.of(type.getFields()).anyMatch(field -> field.getName().equals(member.name))) return true;
      // The first has what comes from interfaces, and the second has what is protected.
      Stream<Method> methods = Stream.concat(Stream.of(type.getMethods()), Stream.of(type.getDeclaredMethods()));
      if (methods.anyMatch(method -> isSame(method, member))) return true;
    }
    return false;
  }

  private static boolean isSame(Method method, Member member) {
    if (!method.getName().equals(member.name)) return false;
    MethodType type = MethodType.methodType(method.getReturnType(), method.getParameterTypes());
    return type.toMethodDescriptorString().equals(member.descriptor);
  }

  private static Class<?> find(String name) {
    try {
      return Class.forName(name, false, Library.class.getClassLoader());
    } catch (ClassNotFoundException | LinkageError missing) {
      return null;
    }
  }
}
