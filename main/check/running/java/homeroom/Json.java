package homeroom;

import java.util.StringJoiner;

/** Writes text and numbers as JSON, for which the JDK has no library. */
final class Json {
  private Json() {}

  static String array(Object... items) {
    StringJoiner json = new StringJoiner(",", "[", "]");
    for (Object item : items) json.add(value(item));
    return json.toString();
  }

  /** Takes names and values in turn. */
  static String object(Object... fields) {
    StringJoiner json = new StringJoiner(",", "{", "}");
    for (int index = 0; index < fields.length; index += 2) {
      json.add(value(fields[index]) + ":" + value(fields[index + 1]));
    }
    return json.toString();
  }

  private static String value(Object value) {
    if (value instanceof Number) return value.toString();
    StringBuilder json = new StringBuilder("\"");
    for (char unit : String.valueOf(value).toCharArray()) {
      if (unit >= ' ' && unit <= '~' && unit != '"' && unit != '\\') json.append(unit);
      else json.append("\\u").append(Integer.toHexString(0x10000 | unit).substring(1));
    }
    return json.append('"').toString();
  }
}
