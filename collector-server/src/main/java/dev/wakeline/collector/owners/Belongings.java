package dev.wakeline.collector.owners;

import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import java.util.Collection;
import java.util.Set;

/** Which datasets are one owner's. Names are compared without regard to case. */
public final class Belongings {
  private final Sql sql;
  private final String owner;

  public Belongings(Sql sql, String owner) {
    this.sql = sql;
    this.owner = owner;
  }

  /** Sifts hundreds of names in one query. It keeps former belongings too, so ask {@link #has}. */
  public Set<Urn> likelyAmong(Collection<Urn> names) {
    return Set.copyOf(
        sql.list(
            """
            SELECT urn FROM datasets d WHERE urn IN (SELECT value FROM json_each(?1)) AND (
              (SELECT json ->> 'owner' FROM definitions WHERE key = d.definition) = ?2 COLLATE NOCASE
              OR EXISTS (SELECT 1 FROM owner_choices WHERE owner = ?2 COLLATE NOCASE AND name COLLATE NOCASE IN
                (SELECT name FROM bindings WHERE dataset = d.key UNION ALL SELECT d.urn)))""",
            row -> Urn.stored(row.text()),
            names,
            owner));
  }

  public boolean has(Dataset dataset) {
    return new Owners(sql)
        .of(dataset)
        .filter(found -> found.name().equalsIgnoreCase(owner))
        .isPresent();
  }
}
