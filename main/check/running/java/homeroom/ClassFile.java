package homeroom;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Reads and changes a compiled class through its constant pool, which names all that it uses (JVM specification, 4.4). */
final class ClassFile {
  private static final int TEXT = 1;
  private static final int LONG = 5;
  private static final int DOUBLE = 6;
  private static final int CLASS = 7;
  private static final int FIELD = 9;
  private static final int METHOD = 10;
  private static final int INTERFACE_METHOD = 11;
  private static final int NAME_AND_TYPE = 12;
  /** The size of each kind of constant, by its tag. */
  private static final int[] SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

  private static final byte DUP = 0x59;
  private static final byte INVOKESPECIAL = (byte) 0xb7;
  private static final byte INVOKESTATIC = (byte) 0xb8;
  private static final byte NEW = (byte) 0xbb;

  private static final class Constant {
    final int tag;
    String text;
    ByteBuffer body;

    Constant(int tag) {
      this.tag = tag;
    }
  }

  private final long magicAndVersion;
  /** Null at 0, and after a long or a double, which takes two places. */
  private final List<Constant> pool = new ArrayList<>();

  private final byte[] afterPool;

  ClassFile(byte[] compiled) throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(compiled));
    magicAndVersion = in.readLong();
    pool.add(null);
    for (int count = in.readUnsignedShort(); pool.size() < count; ) {
      Constant constant = new Constant(in.readUnsignedByte());
      if (constant.tag == TEXT) constant.text = in.readUTF();
      else constant.body = ByteBuffer.wrap(in.readNBytes(SIZES[constant.tag]));
      pool.add(constant);
      if (constant.tag == LONG || constant.tag == DOUBLE) pool.add(null);
    }
    afterPool = in.readAllBytes();
  }

  /** The class that it extends, then the interfaces that it implements. */
  List<String> parents() {
    // The header holds the access flags, the class itself, its superclass, and the number of interfaces.
    ByteBuffer header = ByteBuffer.wrap(afterPool);
    List<String> parents = new ArrayList<>(List.of(className(header.getChar(4))));
    for (int index = 0; index < header.getChar(6); index++) parents.add(className(header.getChar(8 + 2 * index)));
    return parents;
  }

  /** By their places in the pool. A method reference such as File::delete is among them, like any call. */
  Map<Integer, Member> members() {
    Map<Integer, Member> members = new TreeMap<>();
    for (int place = 0; place < pool.size(); place++) {
      int tag = pool.get(place) == null ? 0 : pool.get(place).tag;
      if (tag != FIELD && tag != METHOD && tag != INTERFACE_METHOD) continue;
      int nameAndType = link(place, 1);
      members.put(place, new Member(className(link(place, 0)), text(link(nameAndType, 0)), text(link(nameAndType, 1))));
    }
    return members;
  }

  /** Makes calls to the static method at this place go to another with the same parameters. */
  void replaceMethod(int place, Member standIn) {
    pool.set(place, method(standIn));
  }

  /** Makes every "new" with the constructor at this place, which takes nothing, a call to a static method. */
  void replaceConstructor(int place, Member standIn) {
    int call = add(method(standIn));
    byte[] creation =
        ByteBuffer.allocate(7).put(NEW).putChar((char) link(place, 0)).put(DUP).put(INVOKESPECIAL).putChar((char) place).array();
    // The zeros that pad it out are instructions that do nothing, so no jump or line number moves.
    byte[] replacement = ByteBuffer.allocate(creation.length).put(INVOKESTATIC).putChar((char) call).array();
    for (int start = 0; start + creation.length <= afterPool.length; start++) {
      if (Arrays.equals(afterPool, start, start + creation.length, creation, 0, creation.length)) {
        System.arraycopy(replacement, 0, afterPool, start, replacement.length);
      }
    }
  }

  void replaceTexts(UnaryOperator<String> change) {
    for (Constant constant : pool) {
      if (constant != null && constant.tag == TEXT) constant.text = change.apply(constant.text);
    }
  }

  byte[] toBytes() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeLong(magicAndVersion);
    out.writeShort(pool.size());
    for (Constant constant : pool) {
      if (constant == null) continue;
      out.writeByte(constant.tag);
      if (constant.tag == TEXT) out.writeUTF(constant.text);
      else out.write(constant.body.array());
    }
    out.write(afterPool);
    return bytes.toByteArray();
  }

  /** The place of the first or second constant that this one refers to. */
  private int link(int place, int which) {
    return pool.get(place).body.getChar(2 * which);
  }

  private String text(int place) {
    return pool.get(place).text;
  }

  private String className(int place) {
    return text(link(place, 0)).replace('/', '.');
  }

  private Constant method(Member member) {
    int owner = add(linking(CLASS, addText(member.owner.replace('.', '/'))));
    return linking(METHOD, owner, add(linking(NAME_AND_TYPE, addText(member.name), addText(member.descriptor))));
  }

  private static Constant linking(int tag, int... places) {
    Constant constant = new Constant(tag);
    constant.body = ByteBuffer.allocate(SIZES[tag]);
    for (int place : places) constant.body.putChar((char) place);
    return constant;
  }

  private int addText(String text) {
    Constant constant = new Constant(TEXT);
    constant.text = text;
    return add(constant);
  }

  private int add(Constant constant) {
    pool.add(constant);
    return pool.size() - 1;
  }
}
