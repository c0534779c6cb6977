package dev.wakeline.collector.runs;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import dev.wakeline.collector.store.Keys;
import dev.wakeline.collector.store.Row;
import dev.wakeline.collector.store.Times;
import java.util.HexFormat;
import java.util.List;

/** A place in a list of runs, which goes from the newest start to the oldest. */
record RunPosition(long startedAt, RunKey run) {
  static final RunPosition TOP = new RunPosition(Times.FOREVER, new RunKey(Long.MAX_VALUE));

  static RunPosition read(Row row) {
    return new RunPosition(row.number(), RunKey.read(row));
  }

  static RunPosition parse(String cursor) {
    List<String> parts = Splitter.on('.').splitToList(cursor);
    checkArgument(parts.size() == 2);
    return new RunPosition(
        Long.parseLong(parts.get(0)), new RunKey(HexFormat.fromHexDigitsToLong(parts.get(1))));
  }

  String cursor() {
    return startedAt + "." + Keys.hex(run.key());
  }
}
