package homeroom;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Holds everything that a compiled program refers to against what is allowed, once, before any of it runs. */
final class Inspection {
  /** The classes that no game may load, each with the ending that trying brings. */
  final Map<String, Barrier> barriers = new HashMap<>();

  /** All that each of the student's classes extends or implements, at any remove, and the class itself. */
  private final Map<String, Set<String>> lineages = new HashMap<>();

  private final Map<String, ClassFile> own;

  Inspection(Map<String, ClassFile> own) {
    this.own = own;
    for (String name : own.keySet()) lineages.put(name, lineageOf(name));
    own.forEach((name, compiled) -> compiled.members().values().forEach(member -> inspect(name, member)));
  }

  private void inspect(String user, Member member) {
    if (!own.containsKey(member.owner)) {
      if (Redirect.standInFor(member) == null && !Allowed.has(member)) bar(user, member);
      return;
    }
    for (String ancestor : libraryClassesBehind(member.owner)) {
      Member inherited = new Member(ancestor, member.name, member.descriptor);
      if (!Allowed.has(inherited) && Library.passesOn(inherited)) bar(user, inherited);
    }
  }

  /**
   * Java loads a class when it is first needed, so barring an unlisted one stops only the games that get that far. A
   * partly allowed class has to load, and then the student's class that uses the rest of it is barred.
   */
  private void bar(String user, Member member) {
    if (Allowed.hasClass(member.owner)) barriers.putIfAbsent(user, Barrier.forMember(member));
    else barriers.putIfAbsent(member.owner, Barrier.forClass(member.owner));
  }

  /** A call on a student's class or interface may land in what it inherits, or in what any of its subclasses does. */
  private Set<String> libraryClassesBehind(String name) {
    Set<String> found = new TreeSet<>();
    for (Set<String> lineage : lineages.values()) {
      if (lineage.contains(name)) found.addAll(lineage);
    }
    found.removeAll(own.keySet());
    return found;
  }

  private Set<String> lineageOf(String name) {
    Set<String> lineage = new TreeSet<>(Set.of(name));
    if (own.containsKey(name)) {
      for (String parent : own.get(name).parents()) lineage.addAll(lineageOf(parent));
    }
    return lineage;
  }
}
