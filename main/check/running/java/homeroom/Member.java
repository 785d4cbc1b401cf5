package homeroom;

/** A method, constructor or field that a compiled class refers to. */
final class Member {
  /** The class that it is looked up in, as in java.util.Map$Entry. */
  final String owner;

  final String name;
  /** Its type in the JVM's notation, as in (Ljava/lang/String;)V. */
  final String descriptor;

  Member(String owner, String name, String descriptor) {
    this.owner = owner;
    this.name = name;
    this.descriptor = descriptor;
  }

  /** A pattern is a whole name, "next*" for the start of one, or "now()" for a name and the start of a descriptor. */
  boolean matches(String pattern) {
    if (pattern.endsWith("*")) return name.startsWith(pattern.substring(0, pattern.length() - 1));
    return pattern.contains("(") ? (name + descriptor).startsWith(pattern) : name.equals(pattern);
  }
}
