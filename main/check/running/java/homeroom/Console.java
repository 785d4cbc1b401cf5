package homeroom;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** Stand-ins for the keyboard and the screen. */
final class Console {
  private Console() {}

  /** Done for each game, since the last one may have closed or replaced these. */
  static void open(Recorder recorder) {
    PrintStream screen = new PrintStream(new Screen(recorder), true, StandardCharsets.UTF_8);
    System.setOut(screen);
    System.setErr(screen);
    System.setIn(new Keyboard(recorder));
  }

  private static final class Screen extends OutputStream {
    private final Recorder recorder;

    Screen(Recorder recorder) {
      this.recorder = recorder;
    }

    @Override
    public void write(int unit) {
      recorder.write(String.valueOf((char) (unit & 0xff)));
    }

    @Override
    public void write(byte[] bytes, int start, int length) {
      recorder.write(new String(bytes, start, length, StandardCharsets.UTF_8));
    }
  }

  /** Gives one line for each read, as a person does, so that several Scanners can share it. */
  private static final class Keyboard extends InputStream {
    private final Recorder recorder;
    private ByteBuffer typed = ByteBuffer.allocate(0);
    private boolean isClosed;

    Keyboard(Recorder recorder) {
      this.recorder = recorder;
    }

    @Override
    public int read() throws IOException {
      return waitForLine().get() & 0xff;
    }

    @Override
    public int read(byte[] bytes, int start, int most) throws IOException {
      int length = Math.min(most, waitForLine().remaining());
      typed.get(bytes, start, length);
      return length;
    }

    @Override
    public void close() {
      isClosed = true;
    }

    private ByteBuffer waitForLine() throws IOException {
      if (isClosed) throw new IOException("Stream closed");
      if (!typed.hasRemaining()) typed = StandardCharsets.UTF_8.encode(recorder.ask(reader()) + "\n");
      return typed;
    }

    /** What kind of answer the Scanner method that is waiting takes. */
    private static String reader() {
      String method = "";
      for (StackTraceElement frame : new Throwable().getStackTrace()) {
        if (frame.getClassName().equals("java.util.Scanner")) method = frame.getMethodName();
      }
      if (method.matches(".*(Int|Long|Short|Byte)")) return "whole";
      if (method.matches(".*(Double|Float)")) return "decimal";
      return method.equals("next") ? "word" : "line";
    }
  }
}
