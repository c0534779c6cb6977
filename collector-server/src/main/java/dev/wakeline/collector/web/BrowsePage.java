package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.search.Branches;
import dev.wakeline.collector.search.Branches.Branch;
import dev.wakeline.collector.search.Listing;
import dev.wakeline.collector.search.Position;
import dev.wakeline.collector.search.SearchProjection;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The tree, open down to one of its nodes, beside what lies under that node. */
record BrowsePage(
    Status status, Position here, List<Node> tree, Listing listing, boolean indexing, Pager pager) {
  static final String PATH = "/browse";

  /** Under one node. The list beside the tree pages through all of them. */
  private static final int MAX_BRANCHES = 300;

  /** One line of the tree or of the list. */
  record Node(Position position, long datasets) {
    Href href() {
      return hrefOf(PATH, position);
    }

    String name() {
      return nameOf(position);
    }

    boolean isLeaf() {
      return position.depth() == Position.LEVELS.size();
    }
  }

  static BrowsePage read(Parameters parameters, Sql sql, Clock clock) {
    Position here = Position.from(parameters);
    Paging paging = Paging.from(parameters);
    Listing listing = Listing.read(here, paging, sql, clock);
    Href self = hrefOf(PATH, here).with("limit", parameters.optional("limit").orElse(null));
    return new BrowsePage(
        Status.read(sql),
        here,
        nodesUnder(Position.ROOT, here, new Branches(sql)),
        listing,
        SearchProjection.hasBacklog(sql),
        Pager.of(self, "cursor", paging, new Page<>(listing.items(), listing.next())));
  }

  private static List<Node> nodesUnder(Position parent, Position here, Branches branches) {
    List<Branch> children = new ArrayList<>(branches.under(parent, 0, MAX_BRANCHES));
    if (parent.depth() < here.depth()) {
      String onTheWay = here.names().get(parent.depth());
      if (children.stream().noneMatch(child -> child.name().equals(onTheWay))) {
        children.add(new Branch(onTheWay, branches.datasetsUnder(parent.child(onTheWay))));
      }
    } else if (branches.passesOverDatabases(parent)) {
      return List.of();
    }
    List<Node> nodes = new ArrayList<>();
    for (Branch child : children) {
      Position position = parent.child(child.name());
      nodes.add(new Node(position, child.datasets()));
      if (position.leadsTo(here)) {
        nodes.addAll(nodesUnder(position, here, branches));
      }
    }
    return nodes;
  }

  static Href hrefOf(String path, Position position) {
    Href href = Href.to(path);
    for (int level = 0; level < position.depth(); level++) {
      href =
          href.with(
              Position.LEVELS.get(level).parameter(),
              Position.spelled(position.names().get(level)));
    }
    return href;
  }

  static String nameOf(Position position) {
    String name =
        position.depth() == 0
            ? Say.text("All platforms")
            : position.names().get(position.depth() - 1);
    if (!name.isEmpty()) {
      return name;
    }
    return position.depth() == 2 ? Say.text("(no host)") : Say.text("(top level)");
  }

  /** From the root. */
  List<Position> ancestors() {
    return IntStream.range(0, here.depth())
        .mapToObj(depth -> new Position(here.names().subList(0, depth)))
        .toList();
  }

  List<Node> children() {
    return listing.branches().stream()
        .map(branch -> new Node(here.child(branch.name()), branch.datasets()))
        .toList();
  }

  List<ShownHit> hits() {
    return listing.items().stream().map(hit -> ShownHit.of(hit, List.of())).toList();
  }
}
