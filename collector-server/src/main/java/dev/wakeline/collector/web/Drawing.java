package dev.wakeline.collector.web;

import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Platform;
import dev.wakeline.collector.lineage.Direction;
import dev.wakeline.collector.lineage.EdgeState;
import dev.wakeline.collector.lineage.Side;
import dev.wakeline.collector.store.Json;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A graph, or an addition to one, as the scripts in assets/lineage take it. Its words are in the
 * visitor's language.
 *
 * @param cut whether the limit on datasets left any out
 * @param costLabel says which month the cards' costs are of; null without them
 */
record Drawing(
    DatasetId root,
    List<Card> cards,
    List<Hop> hops,
    @Nullable Trace trace,
    boolean cut,
    @Nullable String costLabel) {
  /** More cannot be read in a drawing. The list and the export have no such cap. */
  static final int MAX_CARDS = 500;

  /**
   * One dataset. {@code up} and {@code down} count all its neighbours, and are null if not known.
   *
   * @param place its platform, with its host if that is not the root's
   */
  record Card(
      DatasetId id,
      String name,
      String urn,
      Platform platform,
      String place,
      boolean view,
      boolean dropped,
      @Nullable Integer up,
      @Nullable Integer down,
      @Nullable Price cost) {}

  /** {@code known} is false where the words say why there is no figure. */
  record Price(String words, boolean known) {}

  /** {@code byHand} is true for one that lies beyond the depth. */
  record Hop(
      Side key, Direction way, DatasetId near, boolean byHand, int hidden, List<Arrow> arrows) {}

  /** {@code about} says its state and the grounds for it. */
  record Arrow(
      DatasetId from,
      DatasetId to,
      EdgeState state,
      boolean declared,
      String about,
      List<Maker> makers) {}

  /** A job: in a word, in full, and its page if it has one. */
  record Maker(String name, String label, @Nullable String href) {}

  /**
   * The way of one column through the datasets.
   *
   * @param unsure the datasets where its sources are not all known
   */
  record Trace(
      DatasetId start,
      String column,
      Map<String, List<String>> columns,
      List<DatasetId> unsure,
      List<Arrow> arrows) {}

  String json() {
    return Json.write(this);
  }
}
