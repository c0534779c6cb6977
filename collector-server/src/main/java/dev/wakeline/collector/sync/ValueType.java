package dev.wakeline.collector.sync;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TEN;
import static java.math.BigInteger.ZERO;

import com.google.common.collect.Range;
import java.math.BigInteger;

/**
 * What a column of MySQL or Hive can hold.
 *
 * @param whole the range of an exact number before its point
 * @param scale the digits after the point, of a number or of a second
 * @param width the most characters that a value takes as text
 */
record ValueType(Kind kind, Range<BigInteger> whole, int scale, long width) {
  static final long UNBOUNDED = Long.MAX_VALUE;
  static final ValueType BOOLEAN = new ValueType(Kind.BOOLEAN, Range.closed(ZERO, ONE), 0, 5);
  static final ValueType FLOAT = of(Kind.FLOAT, 24);
  static final ValueType DOUBLE = of(Kind.DOUBLE, 24);
  static final ValueType DATE = of(Kind.DATE, 10);

  /** The decimal digits that survive the way through each. */
  private static final int FLOAT_DIGITS = 6;

  private static final int DOUBLE_DIGITS = 15;

  enum Kind {
    BOOLEAN,
    INTEGER,
    BITS,
    DECIMAL,
    FLOAT,
    DOUBLE,
    TEXT,
    BYTES,
    DATE,
    TIMESTAMP,
    TIME,
    NESTED,
    OTHER
  }

  static ValueType of(Kind kind, long width) {
    return new ValueType(kind, Range.singleton(ZERO), 0, width);
  }

  static ValueType signed(int bits) {
    BigInteger half = ONE.shiftLeft(bits - 1);
    return exact(Kind.INTEGER, half.negate(), half.subtract(ONE), 0);
  }

  static ValueType unsigned(Kind kind, int bits) {
    return exact(kind, ZERO, ONE.shiftLeft(bits).subtract(ONE), 0);
  }

  static ValueType decimal(int precision, int scale) {
    BigInteger most = TEN.pow(Math.max(precision - scale, 0)).subtract(ONE);
    return exact(Kind.DECIMAL, most.negate(), most, scale);
  }

  static ValueType exact(Kind kind, BigInteger least, BigInteger most, int scale) {
    long width = most.toString().length() + (least.signum() < 0 ? 1L : 0L);
    return new ValueType(
        kind, Range.closed(least, most), scale, scale == 0 ? width : width + scale + 1);
  }

  static ValueType timestamp(int scale) {
    return new ValueType(
        Kind.TIMESTAMP, Range.singleton(ZERO), scale, scale == 0 ? 19 : 20L + scale);
  }

  boolean isExactNumber() {
    return kind == Kind.BOOLEAN
        || kind == Kind.INTEGER
        || kind == Kind.BITS
        || kind == Kind.DECIMAL;
  }

  boolean isDated() {
    return kind == Kind.DATE || kind == Kind.TIMESTAMP;
  }

  int precision() {
    BigInteger most = whole.upperEndpoint();
    return (most.signum() == 0 ? 0 : most.toString().length()) + scale;
  }

  /** Whether every value of this type is one of the other too. */
  boolean fits(ValueType target) {
    return switch (target.kind) {
      case BOOLEAN, INTEGER, BITS, DECIMAL ->
          isExactNumber() && target.whole.encloses(whole) && scale <= target.scale;
      case FLOAT -> kind == Kind.FLOAT || (isExactNumber() && precision() <= FLOAT_DIGITS);
      case DOUBLE ->
          kind == Kind.FLOAT
              || kind == Kind.DOUBLE
              || (isExactNumber() && precision() <= DOUBLE_DIGITS);
      case TEXT, BYTES -> width <= target.width;
      case TIMESTAMP -> isDated() && scale <= target.scale;
      case DATE, TIME -> kind == target.kind;
      case NESTED, OTHER -> false;
    };
  }
}
