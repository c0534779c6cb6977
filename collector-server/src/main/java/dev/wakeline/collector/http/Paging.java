package dev.wakeline.collector.http;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Which part of a list is wanted. */
public record Paging(int limit, @Nullable String cursor) {
  private static final int DEFAULT_LIMIT = 50;
  private static final int MAX_LIMIT = 500;

  public static Paging from(Parameters parameters) {
    return new Paging(
        parameters.number("limit", DEFAULT_LIMIT, MAX_LIMIT),
        parameters.optional("cursor").orElse(null));
  }

  public static Paging first(int limit) {
    return new Paging(limit, null);
  }

  public int rowsToFetch() {
    return limit + 1;
  }

  /** For a list whose cursor is the number of rows before it. */
  public int offset() {
    return position(Paging::parseOffset, 0);
  }

  private static int parseOffset(String cursor) {
    int offset = Integer.parseInt(cursor);
    checkArgument(offset >= 0);
    return offset;
  }

  /** Returns where to go on from. The parser rejects a cursor with IllegalArgumentException. */
  public <T> T position(Function<String, T> parser, T start) {
    try {
      return cursor == null ? start : parser.apply(cursor);
    } catch (IllegalArgumentException e) {
      throw Problem.badRequest(
          "cursor is not one that this list gave. Pass on its `next` as it is.");
    }
  }
}
