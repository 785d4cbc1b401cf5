package homeroom;

import java.util.Map;
import java.util.regex.Pattern;

/**
 * Loads the student's classes afresh, so that no static field lasts from one game to the next, and refuses the classes
 * that no game needs. It stops accidents and pranks, and is no sandbox.
 */
final class GameLoader extends ClassLoader {
  private static final Pattern FILES =
      Pattern.compile("java\\.io\\.(File|RandomAccessFile).*|java\\.nio\\.(file|channels)\\..*");
  private static final Pattern NETWORK = Pattern.compile("javax?\\.(net|rmi|naming|sql)\\..*");
  private static final Pattern SYSTEM =
      Pattern.compile(
          "java\\.lang\\.(ProcessHandle|ClassLoader|reflect\\.(Method|Field|Constructor)|foreign\\..*)"
              + "|java\\.util\\.((prefs|zip|jar)\\..*|logging\\.(.*Handler|LogManager))"
              + "|(sun|com\\.sun|javax\\.tools)\\..*");
  private static final Pattern DESKTOP =
      Pattern.compile("java\\.awt\\.(?!Component$).*|javax\\.(swing|sound)\\..*|java\\.io\\.Console");

  private final Map<String, byte[]> classes;

  GameLoader(Map<String, byte[]> classes) {
    super(GameLoader.class.getClassLoader());
    this.classes = classes;
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    byte[] own = classes.get(name);
    if (own != null) {
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : defineClass(name, own, 0, own.length);
    }
    // Catching an exception does no harm.
    if (!name.endsWith("Exception")) {
      if (FILES.matcher(name).matches()) throw Recorder.current.stop("refused", "use files, with " + name);
      if (NETWORK.matcher(name).matches()) throw Recorder.current.stop("refused", "use the network, with " + name);
      if (SYSTEM.matcher(name).matches()) throw Recorder.current.stop("refused", "call the system, with " + name);
      if (DESKTOP.matcher(name).matches()) throw Recorder.current.stop("unsupported", "uses " + name);
    }
    return super.loadClass(name, resolve);
  }
}
