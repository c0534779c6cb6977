package dev.wakeline.collector.dictionary;

import dev.wakeline.collector.identity.Urn;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One edit of one part of a note, under the names that its dataset and column have today.
 *
 * @param id the version that it gave the note
 * @param incarnation null unless the dataset is dropped, and another may bear its name
 * @param column null for the dataset itself
 */
public record Revision(
    long id,
    Urn urn,
    @Nullable Integer incarnation,
    @Nullable String column,
    Part part,
    String author,
    Instant time,
    Signature.Means means,
    String before,
    String after) {}
