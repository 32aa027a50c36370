import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;

/** The Java driver for screening: it also takes `source`, and compiles it in this same JVM. */
final class Screen extends Driver.Conversation {
  @Override
  String reply(String request) throws ReflectiveOperationException, IOException {
    if (!request.startsWith("source ")) {
      return super.reply(request);
    }
    String hex = request.substring("source ".length());
    byte[] bytes = new byte[hex.length() / 2];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) Integer.parseInt(hex, 2 * i, 2 * i + 2, 16);
    }
    DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
    Map<String, byte[]> classes = Build.compile(said, List.of(), new String(bytes, StandardCharsets.UTF_8));
    if (!Build.errorsIn(said).isEmpty()) {
      return "syntax";
    }
    Driver.use(classes);
    return "loaded";
  }

  public static void main(String[] arguments) throws IOException, ClassNotFoundException {
    new Screen().run();
  }
}
