package dev.wakeline.collector.identity;

/** From {@code since} to just before {@code until}, a location held a dataset or one partition. */
record Claim(Urn location, long since, long until, DatasetId dataset, String partition) {
  Claim spelledBy(IdentityRules rules) {
    return new Claim(rules.spelling(location), since, until, dataset, partition);
  }
}
