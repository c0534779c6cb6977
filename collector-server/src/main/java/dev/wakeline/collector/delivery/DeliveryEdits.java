package dev.wakeline.collector.delivery;

import dev.wakeline.collector.http.Edit;

/** Changes to channels, as the audit log tells them. A channel's address may hold its key. */
public final class DeliveryEdits {
  private DeliveryEdits() {}

  public static Edit saved(String channel) {
    return of(channel, "saved the channel");
  }

  public static Edit removed(String channel) {
    return of(channel, "removed the channel");
  }

  public static Edit tested(String channel) {
    return of(channel, "sent a test message");
  }

  public static Edit subscribed(Subscription subscription) {
    return of(subscription.channel(), "added the subscription " + inWords(subscription));
  }

  public static Edit unsubscribed(Subscription subscription) {
    return of(subscription.channel(), "removed the subscription " + inWords(subscription));
  }

  private static String inWords(Subscription subscription) {
    String target = subscription.target() == null ? "" : " " + subscription.target();
    return subscription.id() + " (" + subscription.kind().lowerCase() + target + ")";
  }

  private static Edit of(String channel, String summary) {
    return new Edit("channel " + channel, summary);
  }
}
