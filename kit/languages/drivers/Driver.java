import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** The Java driver; judge/protocol.h has the protocol. A new class loader makes fresh globals. */
final class Driver extends ClassLoader {
  private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();
  private static Map<?, ?> classes;
  private static Class<?> owner; // the class to make an instance of; it may inherit the method
  private static Method solution;

  private Driver() {
    super(getPlatformClassLoader());
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    byte[] code = (byte[]) classes.get(name);
    if (code == null) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    return loaded != null ? loaded : defineClass(name, code, 0, code.length);
  }

  /** The type's own or inherited solution(String[][]), or null. */
  private static Method solutionIn(Class<?> type) {
    List<Method> methods = new ArrayList<>();
    for (Class<?> level = type; level != null; level = level.getSuperclass()) {
      methods.addAll(Arrays.asList(level.getDeclaredMethods()));
    }
    methods.addAll(Arrays.asList(type.getMethods())); // an interface's default method
    for (Method method : methods) {
      boolean callable = Modifier.isStatic(method.getModifiers())
          || !Modifier.isAbstract(type.getModifiers());
      if (callable && method.getName().equals("solution") && method.getReturnType() != void.class
          && Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[][].class})) {
        return method;
      }
    }
    return null;
  }

  private String load() throws ReflectiveOperationException {
    if (solution == null) {
      return loadForTheFirstTime();
    }
    owner = loadClass(owner.getName());
    solution = loadClass(solution.getDeclaringClass().getName())
        .getDeclaredMethod("solution", String[][].class);
    return "loaded";
  }

  private String loadForTheFirstTime() throws ReflectiveOperationException {
    String otherPublicClass = null;
    for (Object name : classes.keySet()) {
      Class<?> type = loadClass((String) name);
      boolean isNamedSolution = type.getSimpleName().equals("Solution");
      if (!isNamedSolution && type.getEnclosingClass() == null && Modifier.isPublic(type.getModifiers())) {
        otherPublicClass = type.getSimpleName();
      }
      Method found = solutionIn(type);
      if (found != null && (solution == null || isNamedSolution)) {
        owner = type;
        solution = found;
      }
    }
    if (solution == null) {
      return "missing 0 public int[] solution(String[][] places)";
    }
    try {
      if (!Modifier.isStatic(solution.getModifiers())) {
        constructorOf(owner);
      }
    } catch (NoSuchMethodException error) {
      return "constructor 0 " + owner.getSimpleName();
    }
    return notes(otherPublicClass) + "loaded";
  }

  /** What works here, but would not on Programmers. */
  private static String notes(String otherPublicClass) {
    String fullName = owner.getName();
    String name = fullName.substring(fullName.lastIndexOf('.') + 1).replace('$', '.');
    String otherClass = otherPublicClass == null ? "" : "public 0 " + otherPublicClass + "\n";
    return (fullName.contains(".") ? "package\n" : "")
        + (name.equals("Solution") ? otherClass : "class 0 " + name + "\n")
        + (Modifier.isPrivate(solution.getModifiers()) ? "private\n" : "");
  }

  private static boolean isInner(Class<?> type) {
    return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
  }

  private static Constructor<?> constructorOf(Class<?> type) throws NoSuchMethodException {
    return isInner(type)
        ? type.getDeclaredConstructor(type.getEnclosingClass())
        : type.getDeclaredConstructor();
  }

  private static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
    Constructor<?> constructor = constructorOf(type);
    constructor.setAccessible(true);
    return isInner(type)
        ? constructor.newInstance(instanceOf(type.getEnclosingClass()))
        : constructor.newInstance();
  }

  private static String call(String request) throws ReflectiveOperationException {
    String[][] places = new String[5][5];
    for (int row = 0; row < 25; row++) {
      places[row / 5][row % 5] = request.substring(5 + 5 * row, 10 + 5 * row);
    }
    boolean isStatic = Modifier.isStatic(solution.getModifiers());
    Object instance = isStatic ? null : instanceOf(owner);
    solution.setAccessible(true);
    long start = CLOCK.getCurrentThreadCpuTime();
    Object result = solution.invoke(instance, (Object) places);
    long taken = CLOCK.getCurrentThreadCpuTime() - start;

    Object list = result instanceof Collection ? ((Collection<?>) result).toArray() : result;
    int length = list != null && list.getClass().isArray() ? Array.getLength(list) : -1;
    StringBuilder reply = new StringBuilder("answer " + taken + " " + length);
    boolean whole = length >= 0;
    for (int i = 0; i < Math.min(length, 1024); i++) {
      Object value = Array.get(list, i);
      whole &= value instanceof Number && !(value instanceof Double || value instanceof Float);
      reply.append(' ').append(value);
    }
    String shown = whole ? "" : Arrays.deepToString(new Object[] {result});
    return whole ? reply.toString() : "other " + brief(shown.substring(1, shown.length() - 1));
  }

  private static String brief(String text) {
    return text.substring(0, Math.min(text.length(), 300)).replace('\n', ' ');
  }

  private static String failure(Throwable error) {
    if (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError) {
      return failure(error.getCause());
    }
    int line = 0;
    for (StackTraceElement frame : error.getStackTrace()) {
      line = line == 0 && classes.containsKey(frame.getClassName()) ? frame.getLineNumber() : line;
    }
    String kind = error instanceof OutOfMemoryError ? "memory " : "exception ";
    return (error instanceof StackOverflowError ? "stack " : kind) + line + " " + brief(error.toString());
  }

  static void use(Map<?, ?> newClasses) {
    classes = newClasses;
    solution = null;
  }

  /** Answers requests until there are no more. */
  static class Conversation {
    String reply(String request) throws ReflectiveOperationException, IOException {
      return request.equals("load") ? new Driver().load() : call(request);
    }

    final void run() throws IOException, ClassNotFoundException {
      try (ObjectInputStream in = new ObjectInputStream(new FileInputStream("../classes"));
          BufferedReader requests = new BufferedReader(new FileReader("/dev/fd/3"));
          OutputStream replies = new FileOutputStream("/dev/fd/4")) {
        use((Map<?, ?>) in.readObject());
        replies.write("ready\n".getBytes(StandardCharsets.UTF_8));
        for (String request = requests.readLine(); request != null; request = requests.readLine()) {
          String reply;
          try {
            reply = reply(request);
          } catch (Throwable error) {
            reply = failure(error);
          }
          System.out.flush();
          replies.write((reply + "\n").getBytes(StandardCharsets.UTF_8));
        }
      }
    }
  }

  public static void main(String[] arguments) throws IOException, ClassNotFoundException {
    new Conversation().run();
  }
}
