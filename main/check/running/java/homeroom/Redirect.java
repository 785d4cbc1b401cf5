package homeroom;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Set;

/**
 * Points a compiled class at our stand-ins by changing only its table of names (JVM specification, 4.4). The source is
 * compiled as it was written, so its errors and line numbers are the student's own.
 */
final class Redirect {
  private static final Map<String, String> CLASSES =
      Map.of(
          "java/util/Random", "homeroom/Luck",
          "java/security/SecureRandom", "homeroom/Luck",
          "java/util/concurrent/ThreadLocalRandom", "homeroom/Luck",
          "java/util/SplittableRandom", "homeroom/Luck",
          "java/util/concurrent/TimeUnit", "homeroom/Hooks$Pause",
          "java/io/FileWriter", "homeroom/Hooks$ScoreFile",
          "java/lang/ProcessBuilder", "homeroom/Hooks$Command",
          "java/lang/Process", "homeroom/Hooks$Command",
          "java/lang/Runtime", "homeroom/Hooks$Command");
  private static final Set<String> STATIC_METHODS =
      Set.of(
          "java/lang/Math.random",
          "java/lang/StrictMath.random",
          "java/util/Collections.shuffle",
          "java/lang/Thread.sleep",
          "java/lang/System.exit",
          "java/lang/System.currentTimeMillis",
          "javax/swing/JOptionPane.showMessageDialog",
          "javax/swing/JOptionPane.showInputDialog");

  /** These also open a file, when they are made from its name. */
  private static final Set<String> WRITERS = Set.of("java/io/PrintWriter", "java/io/PrintStream", "java/util/Formatter");

  private static final int TEXT = 1;
  private static final int LONG = 5;
  private static final int DOUBLE = 6;
  private static final int CLASS = 7;
  private static final int METHOD = 10;
  /** The size of each kind of constant, by its tag. */
  private static final int[] SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

  private final int[] tags;
  private final String[] texts;
  private final ByteBuffer[] bodies;

  private Redirect(DataInputStream in) throws IOException {
    int count = in.readUnsignedShort();
    tags = new int[count];
    texts = new String[count];
    bodies = new ByteBuffer[count];
    for (int index = 1; index < count; index++) {
      int tag = in.readUnsignedByte();
      tags[index] = tag;
      if (tag == TEXT) texts[index] = in.readUTF();
      else bodies[index] = ByteBuffer.wrap(in.readNBytes(SIZES[tag]));
      if (tag == LONG || tag == DOUBLE) index++;
    }
  }

  static byte[] apply(byte[] compiled) throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(compiled));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    // The magic number and the version.
    out.writeLong(in.readLong());
    new Redirect(in).write(out);
    in.transferTo(out);
    return bytes.toByteArray();
  }

  /** Writes the table with a name and a class added for Hooks, and for a class that fails to link in a writer's place. */
  private void write(DataOutputStream out) throws IOException {
    int hooks = tags.length + 1;
    int file = tags.length + 3;
    out.writeShort(file + 1);
    for (int index = 1; index < tags.length; index++) {
      if (tags[index] == 0) continue;
      out.writeByte(tags[index]);
      if (tags[index] == METHOD) {
        String owner = textAt(index, 0, 0);
        String name = textAt(index, 2, 0);
        boolean opensFile =
            WRITERS.contains(owner) && name.equals("<init>") && textAt(index, 2, 2).startsWith("(Ljava/lang/String;");
        if (opensFile) bodies[index].putChar(0, (char) file);
        if (STATIC_METHODS.contains(owner + "." + name)) bodies[index].putChar(0, (char) hooks);
      }
      if (tags[index] == TEXT) out.writeUTF(rename(texts[index]));
      else out.write(bodies[index].array());
    }
    writeClass(out, "homeroom/Hooks", hooks);
    writeClass(out, "java/io/FileWriter", file);
  }

  private static void writeClass(DataOutputStream out, String name, int index) throws IOException {
    out.writeByte(TEXT);
    out.writeUTF(name);
    out.writeByte(CLASS);
    out.writeShort(index - 1);
  }

  /** Follows two references: from a method to its class or to its name and type, and from there to a text. */
  private String textAt(int method, int first, int second) {
    return texts[bodies[bodies[method].getChar(first)].getChar(second)];
  }

  private static String rename(String text) {
    String renamed = CLASSES.getOrDefault(text, text);
    for (Map.Entry<String, String> pair : CLASSES.entrySet()) {
      renamed = renamed.replace("L" + pair.getKey() + ";", "L" + pair.getValue() + ";");
    }
    return renamed;
  }
}
