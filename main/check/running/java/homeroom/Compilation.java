package homeroom;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import javax.lang.model.SourceVersion;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** The student's files, compiled in memory, inspected, and pointed at our stand-ins. */
final class Compilation {
  /** Joining strings inline saves setting that up again under every game's loader. */
  private static final List<String> OPTIONS = List.of("-proc:none", "-nowarn", "-XDstringConcat=inline");

  final Map<String, byte[]> classes = new HashMap<>();
  final Map<String, String> files = new HashMap<>();
  final Map<String, Barrier> barriers;
  /** The ending of every game, if it didn't compile. */
  String failure;

  private final Map<String, ClassFile> compiled = new TreeMap<>();

  /** `edited` has the texts to compile in place of the files of those names. */
  Compilation(Path folder, List<String> names, Map<String, String> edited) throws IOException {
    List<Source> sources = new ArrayList<>();
    for (String name : names) sources.add(new Source(folder.resolve(name), name, edited.get(name)));
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    StandardJavaFileManager standard = compiler.getStandardFileManager(null, null, null);
    standard.setLocation(StandardLocation.CLASS_PATH, edited.isEmpty() ? List.of() : List.of(new File(".")));
    standard.setLocation(StandardLocation.SOURCE_PATH, List.of());
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    compiler.getTask(Writer.nullWriter(), new Keeper(standard), found, OPTIONS, null, sources).call();

    for (Diagnostic<? extends JavaFileObject> problem : found.getDiagnostics()) {
      if (problem.getKind() != Diagnostic.Kind.ERROR || failure != null) continue;
      String site = problem.getSource() == null ? "" : problem.getSource().getName() + ":" + problem.getLineNumber();
      String message = problem.getMessage(Locale.ROOT);
      failure = Json.object("kind", "uncompiled", "site", site, "error", problem.getCode(), "message", message);
    }

    barriers = new Inspection(compiled).barriers;
    for (Map.Entry<String, ClassFile> each : compiled.entrySet()) {
      Redirect.apply(each.getValue());
      classes.put(each.getKey(), each.getValue().toBytes());
    }
  }

  private static final class Source extends SimpleJavaFileObject {
    private final Path path;
    private final String name;
    private final String edited;

    Source(Path path, String name, String edited) {
      super(path.resolveSibling(asClassName(path) + ".java").toUri(), Kind.SOURCE);
      this.path = path;
      this.name = name;
      this.edited = edited;
    }

    /** A compact file's class is named after the file, which may have been handed in as "my game.java". */
    private static String asClassName(Path path) {
      String stem = path.getFileName().toString().replaceFirst("\\.\\w+$", "");
      boolean isUsable = SourceVersion.isIdentifier(stem) && !SourceVersion.isKeyword(stem);
      return isUsable ? stem : "File_" + stem.replaceAll("\\W", "_");
    }

    @Override
    public String getName() {
      return name;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreErrors) throws IOException {
      return edited != null ? edited : Files.readString(path);
    }

    /** Handing work in often renames its files, which is no fault of the student's. */
    @Override
    public boolean isNameCompatible(String className, Kind kind) {
      return !className.endsWith("-info");
    }
  }

  private final class Keeper extends ForwardingJavaFileManager<JavaFileManager> {
    Keeper(JavaFileManager standard) {
      super(standard);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String className, JavaFileObject.Kind kind, FileObject source) {
      files.put(className, source.getName());
      return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
        @Override
        public OutputStream openOutputStream() {
          return new ByteArrayOutputStream() {
            @Override
            public void close() throws IOException {
              compiled.put(className, new ClassFile(toByteArray()));
            }
          };
        }
      };
    }
  }
}
