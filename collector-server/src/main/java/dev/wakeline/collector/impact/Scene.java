package dev.wakeline.collector.impact;

import static java.util.Objects.requireNonNull;

import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Platform;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.sql.TableName;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the names of one step stand for before and after the change. */
final class Scene {
  /** A dataset of the step that the change reaches. */
  record Touch(Step.Access access, Effect effect) {
    /**
     * False if it goes to the files, or by a name that the table lost earlier. A database's table
     * may have several addresses.
     */
    boolean byName() {
      return access.name().equals(effect.name()) || access.name().platform() == Platform.DATABASE;
    }
  }

  private final Step step;
  private final Tables tables;
  private final Effects effects;
  private final Map<Urn, Effect> ofSession;
  private final List<Touch> reads;
  private final List<Touch> writes;

  Scene(Step step, Tables tables, Effects effects, Map<Urn, Effect> ofSession) {
    this.step = step;
    this.tables = tables;
    this.effects = effects;
    this.ofSession = ofSession;
    this.reads = touches(step.reads()).toList();
    this.writes =
        touches(step.writes())
            .filter(write -> !write.effect().shift().differences().isEmpty())
            .toList();
  }

  private Stream<Touch> touches(List<Step.Access> accesses) {
    return accesses.stream()
        .flatMap(
            access ->
                effectOn(access)
                    .filter(effect -> !effect.isEmpty())
                    .map(effect -> new Touch(access, effect))
                    .stream());
  }

  private Optional<Effect> effectOn(Step.Access access) {
    Urn name = access.name();
    boolean standsForItself =
        step.local().containsKey(name) || (name.isTable() && tables.named(name).isPresent());
    return named(name)
        .or(
            () ->
                standsForItself
                    ? Optional.empty()
                    : Optional.ofNullable(access.dataset())
                        .flatMap(effects::on)
                        .filter(effect -> !tables.hasMovedFrom(effect.name())));
  }

  Optional<Effect> named(Urn name) {
    return step.local().containsKey(name)
        ? Optional.ofNullable(ofSession.get(name))
        : effects
            .named(name)
            .or(
                () ->
                    tables
                        .mergedInto(name)
                        .flatMap(effects::named)
                        .map(whole -> whole.under(name)));
  }

  Step step() {
    return step;
  }

  List<Touch> reads() {
    return reads;
  }

  List<Touch> writes() {
    return writes;
  }

  List<Effect> touched() {
    return Stream.concat(reads.stream(), writes.stream()).map(Touch::effect).distinct().toList();
  }

  /** The effect on what the step reads under this name or path. */
  Optional<Effect> read(Urn name) {
    return reads.stream()
        .filter(read -> read.access().name().equals(name))
        .map(Touch::effect)
        .findFirst();
  }

  Urn urnOf(TableName name) {
    return requireNonNull(step.sql()).urnOf(name, step.cluster());
  }

  Optional<Definition> before(Urn name) {
    return definition(name, Shift::before);
  }

  Optional<Definition> after(Urn name) {
    return definition(name, Shift::after);
  }

  private Optional<Definition> definition(Urn name, Function<Shift, @Nullable Definition> side) {
    Optional<Effect> effect = named(name);
    if (effect.isPresent()) {
      return Optional.ofNullable(side.apply(effect.get().shift()));
    }
    return Optional.ofNullable(step.local().get(name))
        .or(() -> tables.named(name).map(tables::definitionOf));
  }
}
