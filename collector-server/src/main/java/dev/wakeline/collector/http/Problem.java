package dev.wakeline.collector.http;

import io.javalin.http.HttpStatus;

/** A refusal with a reason that the caller may read. It is answered as an RFC 9457 problem. */
public final class Problem extends RuntimeException {
  private final HttpStatus status;

  public Problem(HttpStatus status, String detail) {
    super(detail, null, false, false);
    this.status = status;
  }

  public static Problem badRequest(String detail) {
    return new Problem(HttpStatus.BAD_REQUEST, detail);
  }

  public static Problem notFound(String detail) {
    return new Problem(HttpStatus.NOT_FOUND, detail);
  }

  public static Problem tooLarge(String detail) {
    return new Problem(HttpStatus.CONTENT_TOO_LARGE, detail);
  }

  public Body body() {
    return new Body(status.getMessage(), status.getCode(), String.valueOf(getMessage()));
  }

  /** The problem's JSON. */
  public record Body(String title, int status, String detail) {}
}
