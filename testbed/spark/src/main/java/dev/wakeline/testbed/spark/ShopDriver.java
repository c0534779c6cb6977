package dev.wakeline.testbed.spark;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Properties;

/**
 * Stands in for the driver of any database server. Whatever the URL names, it opens no socket and
 * connects to one H2 database in memory, with the tables item and Item.
 */
public final class ShopDriver extends org.h2.Driver {
  private static final String SHOP =
      "jdbc:h2:mem:stand-in;DB_CLOSE_DELAY=-1;DATABASE_TO_UPPER=FALSE;INIT="
          + "CREATE TABLE IF NOT EXISTS item AS SELECT 1 AS id, 'tea' AS nick\\;"
          + "CREATE TABLE IF NOT EXISTS Item AS SELECT 2 AS id, 'mug' AS nick";

  @Override
  public Connection connect(String url, Properties login) throws SQLException {
    return super.connect(SHOP, new Properties());
  }
}
