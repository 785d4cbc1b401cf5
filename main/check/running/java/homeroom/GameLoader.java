package homeroom;

/** Loads the student's classes afresh, so that no static field lasts from one game to the next, and none that is barred. */
final class GameLoader extends ClassLoader {
  private final Compilation compilation;

  GameLoader(Compilation compilation) {
    super(GameLoader.class.getClassLoader());
    this.compilation = compilation;
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    Barrier barrier = compilation.barriers.get(name);
    if (barrier != null) throw Recorder.current.stop(barrier.kind, barrier.what);
    byte[] own = compilation.classes.get(name);
    if (own == null) return super.loadClass(name, resolve);
    Class<?> loaded = findLoadedClass(name);
    return loaded != null ? loaded : defineClass(name, own, 0, own.length);
  }
}
