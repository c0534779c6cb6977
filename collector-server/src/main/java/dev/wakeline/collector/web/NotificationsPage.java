package dev.wakeline.collector.web;

import com.google.common.base.CharMatcher;
import com.google.common.net.InetAddresses;
import dev.wakeline.collector.delivery.ChannelKind;
import dev.wakeline.collector.delivery.ChannelView;
import dev.wakeline.collector.delivery.Channels;
import dev.wakeline.collector.delivery.Subscription;
import dev.wakeline.collector.delivery.Subscriptions;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Sql;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The channels and subscriptions, with the forms that change them.
 *
 * @param editor null while no channel is being added or replaced
 * @param removing the channel whose removal is to be confirmed
 * @param typed what a refused form held, without its secrets
 */
record NotificationsPage(
    Status status,
    URI site,
    List<ChannelView> channels,
    List<Subscription> subscriptions,
    Pager pager,
    @Nullable Editor editor,
    @Nullable ChannelView removing,
    @Nullable Remark remark,
    Map<String, String> typed) {
  static final String PATH = "/notifications";

  /** {@code replacing} is null for a new channel. */
  record Editor(ChannelKind kind, @Nullable ChannelView replacing) {
    Href action() {
      Href save = Href.to(NotificationRoutes.SAVE);
      return replacing == null
          ? save.with("add", kind.lowerCase())
          : save.with("replace", replacing.name());
    }

    String urlHint() {
      return switch (kind) {
        case DINGTALK, WECOM, FEISHU -> Say.text("The webhook URL of the group's robot.");
        case SLACK -> Say.text("The URL of an incoming webhook.");
        case MAIL ->
            Say.text(
                "smtp://host:587 for STARTTLS, smtps://host:465 for TLS, or smtp+plain://host:25 for a relay with neither.");
        case WEBHOOK -> Say.text("It gets a signed POST of JSON.");
      };
    }

    /** Null where the service takes no secret. */
    @Nullable String secretHint() {
      return switch (kind) {
        case DINGTALK, FEISHU -> Say.text("If the robot checks signatures.");
        case WECOM, SLACK -> null;
        case MAIL -> Say.text("If the server asks for one.");
        case WEBHOOK -> Say.text("The key of the HMAC that the receiver checks.");
      };
    }
  }

  /** What came of the last action. */
  record Remark(boolean bad, String text) {}

  static NotificationsPage read(
      Parameters parameters,
      Sql sql,
      Instant now,
      URI site,
      @Nullable Remark remark,
      Map<String, String> typed) {
    List<ChannelView> channels = new Channels(sql).list(now);
    Function<String, Optional<ChannelView>> named =
        parameter ->
            channels.stream()
                .filter(
                    channel -> parameters.optional(parameter).equals(Optional.of(channel.name())))
                .findFirst();
    Optional<Editor> editor =
        parameters
            .optional("add")
            .map(kind -> new Editor(parameters.choice("add", ChannelKind.WEBHOOK), null))
            .or(() -> named.apply("replace").map(channel -> new Editor(channel.kind(), channel)));
    Paging paging = Paging.from(parameters);
    Page<Subscription> subscriptions = new Subscriptions(sql).list(paging);
    return new NotificationsPage(
        Status.read(sql),
        site,
        channels,
        subscriptions.items(),
        Pager.of(Href.keeping(PATH, parameters, "limit"), "cursor", paging, subscriptions),
        editor.orElse(null),
        named.apply("remove").orElse(null),
        remark,
        typed);
  }

  static String href(String action, String subject) {
    return Href.to(PATH).with(action, subject).toString();
  }

  String typed(String field) {
    return typed.getOrDefault(field, "");
  }

  boolean hasMail() {
    return channels.stream().anyMatch(channel -> channel.kind() == ChannelKind.MAIL);
  }

  boolean linksStayOnThisMachine() {
    String host = CharMatcher.anyOf("[]").trimFrom(String.valueOf(site.getHost()));
    return host.equals("localhost")
        || (InetAddresses.isInetAddress(host) && InetAddresses.forString(host).isLoopbackAddress());
  }

  static String stateOf(ChannelView channel) {
    if (channel.lastError() != null) {
      return "failing";
    }
    return channel.lastSentAt() == null ? "untried" : "working";
  }

  static String words(Subscription.Kind kind) {
    return switch (kind) {
      case TABLE -> Say.text("table");
      case PATTERN -> Say.text("pattern");
      case DOMAIN -> Say.text("domain");
      case OWNER -> Say.text("owner");
      case EVERY_OWNER -> Say.text("every owner");
    };
  }
}
