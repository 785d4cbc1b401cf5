package homeroom;

/** How a game ends when it needs something that isn't allowed. This only chooses the words; Allowed decides. */
final class Barrier {
  private static final Barrier USES_THREADS = new Barrier("unsupported", "uses threads");

  private static final String THREADS =
      "java\\.lang\\.Thread(Group|\\$.*)?|java\\.util\\.(Timer.*|concurrent\\..*)|javax\\.swing\\.(Timer|SwingWorker)";
  private static final String FILES =
      "java\\.io\\.(File|RandomAccessFile|Print).*|java\\.nio\\.(file|channels)\\..*"
          + "|java\\.util\\.(Formatter|Properties|Scanner|.*ResourceBundle|logging\\.FileHandler|(prefs|zip|jar)\\..*)";
  private static final String NETWORK = "javax?\\.(net|rmi|naming|sql)\\..*";
  private static final String HARMLESS =
      "java\\.(awt|applet)\\..*|javax\\.(swing|sound)\\..*|java\\.io\\.Console|java\\.lang\\.(ThreadLocal|ref\\..*)"
          + "|java\\.util\\.(?!ServiceLoader)((logging|random|stream)\\.)?[^.]*";

  final String kind;
  final String what;

  private Barrier(String kind, String what) {
    this.kind = kind;
    this.what = what;
  }

  static Barrier forClass(String name) {
    return describe(name, name);
  }

  static Barrier forMember(Member member) {
    if (Allowed.needsThreads(member)) return USES_THREADS;
    return describe(member.owner, member.name.equals("<init>") ? member.owner : member.owner + "." + member.name);
  }

  private static Barrier describe(String owner, String fullName) {
    String shown = fullName.replace('$', '.');
    if (owner.matches(THREADS)) return USES_THREADS;
    if (owner.matches(FILES)) return new Barrier("refused", "use files, with " + shown);
    if (owner.matches(NETWORK)) return new Barrier("refused", "use the network, with " + shown);
    if (owner.matches(HARMLESS)) return new Barrier("unsupported", "uses " + shown);
    return new Barrier("refused", "use " + shown + ", which the checker doesn't allow");
  }
}
