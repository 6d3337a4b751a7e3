package autoflowview.client;

/** Lines and columns start at 1, columns count UTF-16 units, and the end is exclusive. */
public record Span(int line, int column, int endLine, int endColumn) {
  public int startIn(CharSequence text) {
    return offsetOf(text, line, column);
  }

  public int endIn(CharSequence text) {
    return Math.max(startIn(text), offsetOf(text, endLine, endColumn));
  }

  /** The text may have been edited since, so the answer stays within the line and the text. */
  private static int offsetOf(CharSequence text, int line, int column) {
    int offset = 0;
    for (int at = 1; at < line && offset < text.length(); offset++) {
      at += text.charAt(offset) == '\n' ? 1 : 0;
    }
    for (int at = 1; at < column && offset < text.length() && text.charAt(offset) != '\n'; at++) {
      offset++;
    }
    return offset;
  }
}
