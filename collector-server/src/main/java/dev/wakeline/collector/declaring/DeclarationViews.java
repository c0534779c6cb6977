package dev.wakeline.collector.declaring;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.wakeline.collector.declarations.Declaration;
import dev.wakeline.collector.declarations.Declarations;
import dev.wakeline.collector.declarations.Version;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.lineage.Observations;
import dev.wakeline.collector.store.Sql;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Answers questions about the declarations that are in force. */
public final class DeclarationViews {
  private static final int MAX_PRODUCERS = 100;

  private final Declarations declarations;
  private final Observations observations;
  private final Doubts doubts;

  public DeclarationViews(Sql sql) {
    this.declarations = new Declarations(sql);
    this.observations = new Observations(sql);
    this.doubts = new Doubts(sql);
  }

  /** By name. */
  public Page<DeclarationView> list(boolean onlyDoubted, Paging paging) {
    return Page.of(
        declarations.inForceAfter(
            paging.position(Function.identity(), ""),
            versions ->
                versions
                    .map(this::view)
                    .filter(view -> !onlyDoubted || !view.doubts().isEmpty())
                    .limit(paging.rowsToFetch())
                    .toList()),
        paging,
        view -> view.declaration().name());
  }

  /** A report may be named as in a file, without its scheme. */
  public DeclarationView get(String typedName) {
    String name = CharMatcher.whitespace().trimFrom(typedName);
    return inForce(name)
        .or(() -> asReport(name).flatMap(this::inForce))
        .map(this::view)
        .orElseThrow(
            () ->
                Problem.notFound(
                    "Nothing is declared under the name " + Ascii.truncate(name, 200, "…") + "."));
  }

  public Optional<DeclarationView> find(String name) {
    return inForce(name).map(this::view);
  }

  private Optional<Version> inForce(String name) {
    return declarations.latest(name).filter(version -> version.declaration() != null);
  }

  private static Optional<String> asReport(String name) {
    try {
      return Optional.of(TypedDeclaration.reportNamed(name).toString());
    } catch (IllegalArgumentException noReport) {
      return Optional.empty();
    }
  }

  /** Those that have it as an output. */
  public List<DeclarationView> into(DatasetId dataset) {
    return observations.declaredInto(dataset, MAX_PRODUCERS).stream().map(this::get).toList();
  }

  private DeclarationView view(Version version) {
    Declaration declaration = requireNonNull(version.declaration());
    return new DeclarationView(
        declaration.shown(),
        Instant.ofEpochMilli(version.time()),
        doubts.about(version, declaration));
  }
}
