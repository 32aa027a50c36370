// A stress test for Programmers #81302. There are two ways to run it:
//   - Save it beside your Solution.java, then: java Check.java
//     If your file has another name: java Check.java MyFile.java
//   - Paste it BELOW your code, and add this as the last line inside your class Solution:
//         static { Check.run(); }
//     REMOVE BOTH BEFORE YOU SUBMIT.
//
// The same four parts test any problem: a brute-force answer, a generator, shrinking, and a loop.
// Here a room is a string of 25 cells, row after row, and a call is a string of five rooms.
// Names are written in full, since Java allows no import below your code.
final class Check {
  private static final java.io.PrintStream OUT = System.out;
  private static final java.io.PrintStream ERR = System.err;
  private static final java.util.Random RANDOM = new java.util.Random(81302);

  private static final String OFFICIAL_EXAMPLE = "POOOPOXXOXOPXPXOOXOXPOXXP"
      + "POOPXOXPXPPXXXOOXXXOOOOPP"
      + "PXOPXOXOXPOXPOXOXXOPPXPOX"
      + "OOOXXXOOOXOOOXXOXOOXOOOOO"
      + "PXPXPXPXPXPXPXPXPXPXPXPXP";

  private static Class<?> yourClass;
  private static int callsOnYourClass; // stays 0 wherever each run can have a fresh copy of it

  private Check() {}

  private static String roomOf(String call, int index) {
    return call.substring(25 * index, 25 * index + 25);
  }

  // 1. The brute-force answer: the rule, pair by pair.

  private static boolean tooClose(char[] room, int one, int other) {
    int rowsApart = Math.abs(one / 5 - other / 5);
    int columnsApart = Math.abs(one % 5 - other % 5);
    if (rowsApart + columnsApart != 2) {
      return rowsApart + columnsApart == 1;
    }
    if (rowsApart != 1) { // in a line
      return room[(one + other) / 2] != 'X';
    }
    return room[one / 5 * 5 + other % 5] != 'X' || room[other / 5 * 5 + one % 5] != 'X';
  }

  // The cells of two people who are too close, or an empty list.
  private static java.util.List<Integer> closePair(char[] room) {
    for (int one = 0; one < 25; one++) {
      for (int other = one + 1; other < 25 && room[one] == 'P'; other++) {
        if (room[other] == 'P' && tooClose(room, one, other)) {
          return java.util.List.of(one, other);
        }
      }
    }
    return java.util.List.of();
  }

  private static String expectedFor(String call) {
    int[] numbers = new int[5];
    for (int i = 0; i < 5; i++) {
      numbers[i] = closePair(roomOf(call, i).toCharArray()).isEmpty() ? 1 : 0;
    }
    return java.util.Arrays.toString(numbers);
  }

  // 2. The generator. Nearly all random rooms break the rule at once, and so test little. This fills
  // a room as far as the rule allows, and then sometimes changes one cell more.

  private static String randomRoom() {
    char[] room = "X".repeat(25).toCharArray();
    for (int changes = RANDOM.nextInt(80); changes > 0; changes--) {
      int place = RANDOM.nextInt(25);
      char before = room[place];
      room[place] = RANDOM.nextInt(3) == 0 ? 'P' : 'O';
      if (!closePair(room).isEmpty()) {
        room[place] = before;
      }
    }
    if (RANDOM.nextBoolean()) {
      int place = RANDOM.nextInt(25);
      room[place] = room[place] == 'O' ? 'P' : 'O';
    }
    return new String(room);
  }

  private static String randomCall() {
    String call = randomRoom();
    for (int i = 1; i < 5; i++) {
      boolean repeats = RANDOM.nextInt(10) == 0;
      call += repeats ? roomOf(call, 0) : randomRoom();
    }
    return call;
  }

  private static String overwritten(String call, int place, String cells) {
    return call.substring(0, place) + cells + call.substring(place + cells.length());
  }

  // The report.

  private static final class Trial {
    private final String call;
    private final String returned;

    Trial(String call, String returned) {
      this.call = call;
      this.returned = returned;
    }

    boolean fails() {
      return !returned.equals(expectedFor(call));
    }

    boolean ranOutOfMemory() {
      return returned.contains("OutOfMemoryError");
    }
  }

  private static String drawingOf(String room) {
    var pair = closePair(room.toCharArray());
    String text =
        pair.isEmpty() ? " keeps the rule:\n" : " breaks the rule. The two in brackets are too close:\n";
    for (int cell = 0; cell < 25; cell++) {
      text += pair.contains(cell) ? "[P]" : " " + room.charAt(cell) + " ";
      if (cell % 5 == 4) {
        text += "\n";
      }
    }
    return text;
  }

  private static String errorText(Throwable error) {
    String text = "an exception: " + error.toString().replaceAll("[^ -~]", "?");
    for (StackTraceElement frame : error.getStackTrace()) {
      boolean isYours = frame.getModuleName() == null; // Java's own classes are in modules
      if (isYours) {
        return text + "\nthrown at line " + frame.getLineNumber() + ", in " + frame.getMethodName();
      }
    }
    return text;
  }

  private static String wrongReport(String call, String returned) {
    String expected = expectedFor(call);
    String places = java.util.Arrays.deepToString(placesOf(call));
    String text = "WRONG. Add this as a test case:\n";
    text += "places    " + places.replaceAll("[POX]+", "\"$0\"") + "\n";
    text += "expected  " + expected + "\n";
    text += "returned  " + returned + "\n";
    if (callsOnYourClass > 1) {
      text += "Other calls came first. If this case passes alone, a global outlives the call.\n";
    }
    for (int i = 0; i < 5; i++) {
      int digit = 1 + 3 * i; // this room's place in "[1, 0, 1, 1, 1]"
      boolean fails =
          returned.length() == expected.length() && returned.charAt(digit) != expected.charAt(digit);
      if (fails || !roomOf(call, i).equals("O".repeat(25))) {
        text += "places[" + i + "]" + drawingOf(roomOf(call, i));
      }
    }
    return text;
  }

  private static boolean outputsLeadToOnePlace() {
    try {
      return java.nio.file.Files.isSameFile(
          java.nio.file.Path.of("/dev/stdout"), java.nio.file.Path.of("/dev/stderr"));
    } catch (java.io.IOException onWindows) {
      return System.console() != null;
    }
  }

  // The report goes to standard error too, since Programmers may hide the output of a run that
  // fails. Where both lead to one place, as in a terminal, once is enough.
  private static void finish(int status, String report) {
    String text = report + "Remove the self-check before you submit.";
    OUT.println(text);
    OUT.flush();
    if (!outputsLeadToOnePlace()) {
      ERR.println(text);
      ERR.flush();
    }
    System.exit(status);
  }

  // Running your solution.

  private static String[][] placesOf(String call) {
    String[][] places = new String[5][5];
    for (int row = 0; row < 25; row++) {
      places[row / 5][row % 5] = call.substring(5 * row, 5 * row + 5);
    }
    return places;
  }

  private static String returnedFor(Class<?> type, String call) {
    if (type == yourClass) {
      callsOnYourClass++;
    }
    try {
      var constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      Object answer = solutionIn(type).invoke(constructor.newInstance(), (Object) placesOf(call));
      // Wrapped in an array, an int[] and a List print alike.
      String wrapped = java.util.Arrays.deepToString(new Object[] {answer});
      return wrapped.substring(1, wrapped.length() - 1);
    } catch (ReflectiveOperationException | LinkageError wrapper) {
      return errorText(wrapper.getCause() == null ? wrapper : wrapper.getCause());
    }
  }

  // Loads your classes again, so their static fields start as they do on Programmers.
  private static final class FreshLoader extends ClassLoader {
    FreshLoader() {
      super(null); // any other parent would hand over the old class of a module
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (name.startsWith("java.")) {
        return getPlatformClassLoader().loadClass(name);
      }
      String path = name.replace('.', '/') + ".class";
      try (var file = yourClass.getClassLoader().getResourceAsStream(path)) {
        if (file == null) {
          throw new ClassNotFoundException(name);
        }
        byte[] code = file.readAllBytes();
        return defineClass(name, code, 0, code.length);
      } catch (java.io.IOException unreadable) {
        throw new ClassNotFoundException(name, unreadable);
      }
    }
  }

  private static Class<?> freshCopy() {
    try {
      return new FreshLoader().loadClass(yourClass.getName());
    } catch (ClassNotFoundException | SecurityException notAllowedHere) {
      return yourClass;
    }
  }

  // Returns the first call that fails, or else the last.
  private static Trial makeCalls(String... calls) {
    Class<?> type = freshCopy();
    Trial last = null;
    for (int i = 0; i < calls.length && (last == null || !last.fails()); i++) {
      last = new Trial(calls[i], returnedFor(type, calls[i]));
    }
    return last;
  }

  // 3. Shrinking: empty a room, or one cell, for as long as the call still fails.

  private static Trial shrunk(Trial trial) {
    if (trial.ranOutOfMemory()) {
      return trial; // every step would fill the memory again
    }
    for (int size : new int[] {25, 1}) {
      for (int place = 0; place < 125; place += size) {
        String simpler = overwritten(trial.call, place, "O".repeat(size));
        if (simpler.equals(trial.call)) {
          continue;
        }
        Trial smaller = makeCalls(simpler);
        if (smaller.fails()) {
          return shrunk(smaller);
        }
      }
    }
    return trial;
  }

  // 4. The loop.

  private static void reportIfItFailsAlone(String call) {
    Trial trial = makeCalls(call);
    if (trial.fails()) {
      Trial smallest = shrunk(trial);
      finish(1, wrongReport(smallest.call, smallest.returned));
    }
  }

  private static void runChecks() {
    OUT.println("Self-check: if nothing follows, your code hangs.");
    // Your own prints would bury the report, so they are thrown away.
    System.setOut(new java.io.PrintStream(java.io.OutputStream.nullOutputStream()));
    System.setErr(System.out);

    String[] calls = new String[3000];
    java.util.Arrays.setAll(calls, i -> i == 0 ? OFFICIAL_EXAMPLE : randomCall());
    Trial last = makeCalls(calls);
    if (!last.fails()) {
      finish(0, "OK. No fault in 15000 rooms.\n");
    }
    // Without a fresh copy of your class, only the first call is sure to fail alone.
    if (callsOnYourClass == 1) {
      finish(1, wrongReport(last.call, last.returned));
    }

    // That call may have failed only because of what the earlier ones left behind.
    if (callsOnYourClass == 0) {
      reportIfItFailsAlone(last.call);
      for (int i = 0; i < 500; i++) {
        reportIfItFailsAlone(calls[i]);
      }
    } else if (!makeCalls(OFFICIAL_EXAMPLE).fails()) {
      reportIfItFailsAlone(last.call);
    }
    finish(2, "UNDECIDED. The same call now gets another answer, so your code keeps state\n"
        + "between calls. Reset the globals (static fields) inside solution, and run again.\n");
  }

  // Finding your solution. You need not read on to write a stress test of your own.

  private static java.lang.reflect.Method solutionIn(Class<?> type) throws NoSuchMethodException {
    try {
      var method = type.getDeclaredMethod("solution", String[][].class);
      method.setAccessible(true);
      return method;
    } catch (NoSuchMethodException missing) {
      if (type.getSuperclass() == Object.class) {
        throw missing;
      }
      return solutionIn(type.getSuperclass());
    }
  }

  private static void runOn(ClassLoader loader, String className) {
    // Your class may hold `static { Check.run(); }`, which must not start a second check.
    if (System.setProperty("self-check", "started") != null) {
      return;
    }
    try {
      yourClass = loader.loadClass(className);
      yourClass.getDeclaredConstructor();
      solutionIn(yourClass);
    } catch (ReflectiveOperationException missing) {
      finish(2, "NOT RUN. It needs a class Solution with a method solution(String[][] places).\n"
          + "If your file is not Solution.java in this folder: java Check.java MyFile.java\n");
    }
    runChecks();
  }

  // Eclipse on Korean Windows has long saved files as CP949, which Java calls MS949.
  private static String encodingOf(java.io.File file) {
    try {
      java.nio.file.Files.readString(file.toPath());
      return "UTF-8";
    } catch (java.io.IOException notUtf8) {
      return "MS949";
    }
  }

  // As it is, javac refuses a byte-order mark, and a public class in a file of another name.
  private static javax.tools.JavaFileObject sourceOf(java.io.File file) {
    return new javax.tools.SimpleJavaFileObject(file.toURI(), javax.tools.JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreErrors) throws java.io.IOException {
        byte[] bytes = java.nio.file.Files.readAllBytes(file.toPath());
        return new String(bytes, encodingOf(file)).replace("\uFEFF", "");
      }

      @Override
      public boolean isNameCompatible(String name, Kind kind) {
        return !name.endsWith("-info");
      }
    };
  }

  // JDK 25 puts methods that have no class into one that is named as the file. Programmers does not.
  private static boolean declaresClass(java.io.File file) throws java.io.IOException {
    String code = sourceOf(file).getCharContent(true).toString().replaceAll("//.*|/\\*(?s:.*?)\\*/", " ");
    String name = java.util.regex.Pattern.quote(file.getName().replace(".java", ""));
    return code.matches("(?sU).*\\b(class|record)\\s+(Solution|" + name + ")\\b.*");
  }

  private static void compileAndRun(java.io.File file) throws java.io.IOException {
    if (file.isFile() && !declaresClass(file)) {
      finish(2, "NOT RUN. Your file declares no class Solution, so it cannot be submitted as it is.\n"
          + "Put your methods inside class Solution { ... }.\n");
    }
    var folder = java.nio.file.Files.createTempDirectory("self-check");
    var options =
        java.util.List.of("-encoding", encodingOf(file), "-Xprefer:source", "-d", folder.toString());
    boolean compiles = javax.tools.ToolProvider.getSystemJavaCompiler()
        .getTask(null, null, null, options, null, java.util.List.of(sourceOf(file))).call();

    // The folders that the compiler made spell your package: a/b/Solution.class is a.b.Solution.
    var classNames = new java.util.HashMap<String, String>();
    for (var path : java.nio.file.Files.walk(folder).toArray(java.nio.file.Path[]::new)) {
      path.toFile().deleteOnExit();
      String name = folder.relativize(path).toString().replace(java.io.File.separator, ".");
      classNames.put(path.getFileName().toString(), name.replaceAll("\\.class$", ""));
    }
    if (!compiles) {
      finish(2, "NOT RUN. The compiler's message is above.\n");
    }
    String namedAsFile = classNames.getOrDefault(file.getName().replace(".java", ".class"), "Solution");
    // The usual parent loader would pick up an old Solution.class from the current folder.
    java.net.URL[] classPath = {folder.toUri().toURL()};
    var loader = new java.net.URLClassLoader(classPath, ClassLoader.getPlatformClassLoader());
    runOn(loader, classNames.getOrDefault("Solution.class", namedAsFile));
  }

  static void run() {
    runOn(Check.class.getClassLoader(), Check.class.getName().replaceAll("Check$", "Solution"));
  }

  public static void main(String[] arguments) throws java.io.IOException {
    var file = new java.io.File(arguments.length > 0 ? arguments[0] : "Solution.java");
    if (arguments.length > 0 || file.exists()) {
      compileAndRun(file);
    } else {
      run(); // an IDE has compiled both classes
    }
  }
}
