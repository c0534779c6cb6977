package dev.wakeline.collector;

/** Orders, with the users and shops that they name. */
public final class Star {
  public final Story story = new Story();

  public Star() {
    story.create("dw.orders", "id bigint", "user_id bigint", "shop_id bigint", "date string");
    story.create("dim.users", "id bigint", "date string", "invited_by bigint");
    story.create("dim.shops", "id bigint", "name string");
  }

  /** Orders join users in two runs, and shops in one. */
  public Star joinsAll() {
    ordersWithUsers().succeeds();
    ordersWithUsers().succeeds();
    query(
            "SELECT 1 FROM dw.orders o JOIN dim.shops s ON o.shop_id = s.id",
            "dw.orders",
            "dim.shops")
        .succeeds();
    return this;
  }

  public Story.Statement ordersWithUsers() {
    return query(
        "SELECT 1 FROM dw.orders o JOIN dim.users u ON o.user_id = u.id AND o.`date` = u.`date`",
        "dw.orders",
        "dim.users");
  }

  public Story.Statement query(String sql, String... tables) {
    return story.select().from(tables).saying(sql);
  }
}
