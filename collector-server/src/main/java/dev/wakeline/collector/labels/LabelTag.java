package dev.wakeline.collector.labels;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.common.base.Strings;
import dev.wakeline.collector.columns.Passage;
import org.jspecify.annotations.Nullable;

/** A label without its evidence. {@code column} is null where only the table is known. */
public record LabelTag(
    @Nullable String column,
    @JsonProperty("class") String dataClass,
    String grade,
    Label.State state,
    Label.Origin origin,
    Passage form) {
  public static LabelTag of(Label label) {
    return new LabelTag(
        Strings.emptyToNull(label.column()),
        label.dataClass(),
        label.grade().inWords(),
        label.state(),
        label.origin(),
        label.form());
  }

  /** Such as "phone (suspected, hashed)". */
  public String inWords() {
    return state == Label.State.POSSIBLE
        ? "may hold " + dataClass
        : "%s (%s%s)"
            .formatted(dataClass, state.lowerCase(), form == Passage.HASHED ? ", hashed" : "");
  }
}
