import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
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

/**
 * Compiles the driver and a submission into the parent folder. The submission's classes go into one
 * file, so that neither its own name nor theirs need suit javac or the locale.
 * Arguments: the submission, and the driver's files.
 */
final class Build {
  private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
  private static final ThreadLocal<StandardJavaFileManager> DISK =
      ThreadLocal.withInitial(() -> COMPILER.getStandardFileManager(null, null, null));
  private static final PrintStream OUT = new PrintStream(System.out, true, StandardCharsets.UTF_8);
  private static final int JUDGES_JAVA = 14; // as Programmers' users report it
  private static final int MAX_ERROR_COUNT = 3;

  private Build() {}

  private static String read(String path) throws IOException {
    return new String(Files.readAllBytes(Path.of(path)), StandardCharsets.UTF_8);
  }

  private static JavaFileObject source(String text) {
    return new SimpleJavaFileObject(URI.create("Submission.java"), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreErrors) {
        return text;
      }

      @Override
      public boolean isNameCompatible(String name, Kind kind) {
        return !name.endsWith("-info");
      }
    };
  }

  static Map<String, byte[]> compile(
      DiagnosticCollector<JavaFileObject> said, List<String> moreOptions, String... texts)
      throws IOException {
    Map<String, byte[]> classes = new TreeMap<>();
    DISK.get().setLocation(StandardLocation.CLASS_PATH, List.of());
    JavaFileManager memory = new ForwardingJavaFileManager<>(DISK.get()) {
      @Override
      public JavaFileObject getJavaFileForOutput(
          Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
        return new SimpleJavaFileObject(URI.create("class"), kind) {
          @Override
          public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
              @Override
              public void close() {
                classes.put(name, toByteArray());
              }
            };
          }
        };
      }
    };
    // Inline concatenation spares each fresh load a slow bootstrap.
    List<String> options = new ArrayList<>(List.of("-proc:none", "-nowarn", "-XDstringConcat=inline"));
    options.addAll(moreOptions);
    List<JavaFileObject> sources = new ArrayList<>();
    for (String text : texts) {
      sources.add(source(text));
    }
    COMPILER.getTask(null, memory, said, options, null, sources).call();
    return classes;
  }

  static List<Diagnostic<?>> errorsIn(DiagnosticCollector<JavaFileObject> said) {
    List<Diagnostic<?>> errors = new ArrayList<>(said.getDiagnostics());
    errors.removeIf(error -> error.getKind() != Diagnostic.Kind.ERROR);
    return errors;
  }

  /** Prints a line of the protocol: a word, the user's line, and the message without its candidates. */
  private static void reply(String word, Diagnostic<?> error) {
    String message = error.getMessage(Locale.ROOT).lines()
        .filter(part -> part.matches("\\S.*| {1,2}(symbol:|required:|found:|\\w+ type:|\\(use ).*"))
        .map(part -> part.strip().replaceAll(" +", " ")).collect(Collectors.joining("; "));
    // JDK 17 takes the keyword for the name of a type.
    if (word.equals("newer") && message.endsWith("class record")) {
      message = "records are not supported in -source " + JUDGES_JAVA;
    }
    // JDK 25 reports errors of an implicit class, which is nowhere in the file, at line 1.
    long line = error.getCode().contains("implicit.class") ? 0 : error.getLineNumber();
    OUT.println("\n" + word + " " + line + " " + message);
  }

  private static Void buildDriver(List<String> files) throws IOException {
    String[] texts = new String[files.size()];
    for (int i = 0; i < texts.length; i++) {
      texts[i] = read(files.get(i));
    }
    for (Map.Entry<String, byte[]> part : compile(null, List.of(), texts).entrySet()) {
      Files.write(Path.of("..", part.getKey() + ".class"), part.getValue());
    }
    return null;
  }

  public static void main(String[] arguments) throws IOException, InterruptedException, ExecutionException {
    // Compiling for an older Java is slow to start, so the driver is compiled meanwhile.
    List<String> driverFiles = List.of(arguments).subList(1, arguments.length);
    FutureTask<Void> driver = new FutureTask<>(() -> buildDriver(driverFiles));
    new Thread(driver).start();

    String text = read(arguments[0]);
    boolean isNewer = Runtime.version().feature() > JUDGES_JAVA;
    List<String> release = isNewer ? List.of("--release", "" + JUDGES_JAVA) : List.of();
    DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
    Map<String, byte[]> classes = compile(said, release, text);
    List<Diagnostic<?>> errors = errorsIn(said);
    if (isNewer && !errors.isEmpty()) {
      Diagnostic<?> inOlderJava = errors.get(0);
      said = new DiagnosticCollector<>();
      classes = compile(said, List.of(), text);
      errors = errorsIn(said);
      if (errors.isEmpty()) {
        reply("newer", inOlderJava);
      }
    }
    if (!errors.isEmpty()) {
      if (Runtime.version().feature() < JUDGES_JAVA) {
        OUT.print("\nolder 0 " + Runtime.version().feature());
      }
      // Later errors on one line mostly follow from the first.
      Set<Long> lines = new HashSet<>();
      errors.stream().filter(error -> lines.add(error.getLineNumber())).limit(MAX_ERROR_COUNT)
          .forEach(error -> reply("syntax", error));
      return;
    }
    try (ObjectOutputStream out = new ObjectOutputStream(Files.newOutputStream(Path.of("../classes")))) {
      out.writeObject(classes);
    }
    driver.get();
  }
}
