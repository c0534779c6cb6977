package dev.wakeline.demo;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/**
 * Fills the shop's tables of orders and payments, and writes the files that its other systems would
 * leave each night. The data is invented.
 */
final class ShopExports {
  private static final int CUSTOMERS = 30_000;
  private static final List<Integer> AREA_CODES = List.of(212, 312, 415, 617, 702);

  /** As long as a bank card's number, and as like one as it can be without a check digit. */
  private static final long FIRST_LOYALTY_CARD = 6_200_000_000_000_000L;

  private static final int STORES = 5;
  private static final int USUAL_ORDERS_A_DAY = 30_000;
  private static final List<String> CHANNELS = List.of("app", "app", "web", "counter");
  private static final List<String> REFUND_REASONS = List.of("damaged", "late", "wrong item");

  // A payment's status, as notes/dictionary.csv explains it.
  private static final int PAID = 1;
  private static final int REFUNDED = 2;
  private static final int FAILED = 3;

  private record Product(String name, String category, int cents) {}

  private static final List<Product> PRODUCTS =
      List.of(
          new Product("Green tea", "tea", 850),
          new Product("Oolong", "tea", 1400),
          new Product("Black tea", "tea", 720),
          new Product("Espresso beans", "coffee", 1650),
          new Product("Filter coffee", "coffee", 1100),
          new Product("Teapot", "tableware", 3900),
          new Product("Mug", "tableware", 950),
          new Product("Kettle", "equipment", 5400),
          new Product("Hand grinder", "equipment", 6200),
          new Product("Shortbread", "snacks", 430));

  private final Path landing;
  private final Path database;
  private final Random random = new Random(1);
  private long lastOrderId = 100_000;

  ShopExports(Path landing, Path database) {
    this.database = database;
    this.landing = landing;
  }

  void write(List<LocalDate> days) throws IOException {
    List<String> products = new ArrayList<>();
    for (Product product : PRODUCTS) {
      products.add(
          line(products.size() + 1, product.name(), product.category(), money(product.cents())));
    }
    Files.write(Files.createDirectories(landing).resolve("products.csv"), products);
    Files.write(landing.resolve("customers.csv"), cardHolders());
    for (LocalDate day : days) {
      writeDay(day);
    }
  }

  /** Their phone numbers are those that North America keeps for fiction, 555-0100 to 555-0199. */
  private static List<String> cardHolders() {
    List<String> holders = new ArrayList<>();
    for (int area : AREA_CODES) {
      for (int number = 100; number < 200; number++) {
        int customer = holders.size() + 1;
        holders.add(
            line(customer, "+1 " + area + " 555 0" + number, FIRST_LOYALTY_CARD + customer));
      }
    }
    Collections.shuffle(holders, new Random(2));
    return holders;
  }

  private void writeDay(LocalDate day) throws IOException {
    List<List<Object>> orders = new ArrayList<>();
    List<List<Object>> payments = new ArrayList<>();
    List<String> lines = new ArrayList<>();
    List<String> refunds = new ArrayList<>();
    for (int left = USUAL_ORDERS_A_DAY + random.nextInt(5_000); left > 0; left--) {
      long order = ++lastOrderId;
      boolean paid = random.nextInt(12) > 0;
      String placedAt =
          String.format(
              Locale.ROOT, "%s %02d:%02d:00", day, 8 + random.nextInt(14), random.nextInt(60));
      orders.add(
          List.of(
              order,
              1 + random.nextInt(CUSTOMERS),
              1 + random.nextInt(STORES),
              pick(CHANNELS),
              paid ? "paid" : "cancelled",
              placedAt));
      int status = paid ? PAID : FAILED;
      long cents = 0;
      for (int count = 1 + random.nextInt(4); count > 0; count--) {
        int product = random.nextInt(PRODUCTS.size());
        BigDecimal price =
            money(PRODUCTS.get(product).cents() * (random.nextInt(5) == 0 ? 9 : 10) / 10);
        int quantity = 1 + random.nextInt(3);
        lines.add(line(order, product + 1, quantity, price));
        cents += quantity * price.movePointRight(2).longValueExact();
        if (paid && random.nextInt(60) == 0) {
          refunds.add(line(order, price, pick(REFUND_REASONS)));
          status = REFUNDED;
        }
      }
      payments.add(List.of(order, cents, status, placedAt));
    }
    insert("orders", orders);
    insert("payments", payments);
    writePartition("order_lines", day, lines);
    writePartition("refunds", day, refunds);
  }

  private void insert(String table, List<List<Object>> rows) throws IOException {
    try (Connection shop = DriverManager.getConnection("jdbc:sqlite:" + database);
        Statement ddl = shop.createStatement()) {
      shop.setAutoCommit(false);
      ddl.execute(
          "CREATE TABLE IF NOT EXISTS orders (order_id, customer_id, store_id, channel, status, placed_at)");
      ddl.execute("CREATE TABLE IF NOT EXISTS payments (order_id, amount_cents, status, paid_at)");
      ddl.execute("CREATE TABLE IF NOT EXISTS segment_sizes (segment, customers)");
      String slots = String.join(", ", Collections.nCopies(rows.get(0).size(), "?"));
      try (PreparedStatement insert =
          shop.prepareStatement("INSERT INTO %s VALUES (%s)".formatted(table, slots))) {
        for (List<Object> row : rows) {
          for (int field = 0; field < row.size(); field++) {
            insert.setObject(field + 1, row.get(field));
          }
          insert.addBatch();
        }
        insert.executeBatch();
      }
      shop.commit();
    } catch (SQLException e) {
      throw new IOException("Could not fill " + database, e);
    }
  }

  private void writePartition(String export, LocalDate day, List<String> lines) throws IOException {
    Path folder = Files.createDirectories(landing.resolve(export).resolve("dt=" + day));
    Files.write(folder.resolve("part-0.csv"), lines);
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static BigDecimal money(int cents) {
    return BigDecimal.valueOf(cents, 2);
  }

  private static String line(Object... fields) {
    return Arrays.stream(fields).map(Object::toString).collect(joining(","));
  }
}
