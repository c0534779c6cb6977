package dev.wakeline.spark.run;

/** A top-level column of an input. */
public final class SourceColumn {
  public final DataObject object;
  public final String name;

  public SourceColumn(DataObject object, String name) {
    this.object = object;
    this.name = object.column(name);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof SourceColumn
        && name.equals(((SourceColumn) other).name)
        && object.equals(((SourceColumn) other).object);
  }

  @Override
  public int hashCode() {
    return 31 * object.hashCode() + name.hashCode();
  }
}
