package dev.wakeline.collector.people;

import dev.wakeline.collector.Declared;
import dev.wakeline.collector.DomainFixture;
import dev.wakeline.collector.Scheduler;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.auth.Client;
import dev.wakeline.events.TableDefinition;
import java.util.List;

/** A site where pay-dev holds one of everything. */
public final class Leaver {
  public final Story hive = new Story();

  public Leaver(TestCollector collector) {
    create("dw.pay_orders", "pay-dev");
    create("dw.pay_refunds", "PAY-DEV");
    create("dw.stock", "etl");
    create("dw.stores", "etl");
    create("dw.pay_old", "pay-dev");
    hive.drop("dw.pay_old");
    Scheduler azkaban = new Scheduler();
    azkaban
        .flow("shop/pay", "load")
        .read(hive.nextDay().now(), flow -> flow.setOwners(List.of("Pay-Dev")));
    collector.send(azkaban.story());
    new Declared(collector)
        .after(
            hive,
            """
            - {script: export, owner: pay-dev, inputs: dw.pay_orders, outputs: ads.sent}
            - {report: bi/gmv, owner: pay-dev, inputs: dw.pay_orders}
            """);

    Client admin = Client.admin(collector);
    admin.api("POST", "dataset/owner?urn=hive://default/dw.stock&owner=pay-dev");
    admin.api("POST", "metrics", "name", "GMV", "owner", "pay-dev");
    admin.api(
        "POST",
        "channels",
        "name",
        "mail",
        "kind",
        "mail",
        "url",
        "smtp+plain://127.0.0.1:9",
        "from",
        "wakeline@example.com");
    admin.api(
        "POST",
        "subscriptions",
        "channel",
        "mail",
        "kind",
        "owner",
        "target",
        "pay-dev",
        "address",
        "pay-dev@example.com");
    DomainFixture.domain(collector, "pay")
        .rules("dw.pay_*")
        .admins("pay-lead")
        .developers("pay-dev");
  }

  public void create(String table, String owner) {
    hive.create(table, TableDefinition.newBuilder(Story.managed(table)).setOwner(owner).build());
  }
}
