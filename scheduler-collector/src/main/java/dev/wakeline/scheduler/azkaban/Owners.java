package dev.wakeline.scheduler.azkaban;

import static java.util.stream.Collectors.groupingBy;

import azkaban.user.Permission;
import dev.wakeline.emitter.jobs.JobSettings;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Who may change each project. */
final class Owners {
  private static final int MAX_OWNERS = 100;

  private record Grant(String project, String name, boolean group, boolean admin, boolean write) {}

  private final Map<String, List<Grant>> grants;

  Owners(Tables tables) throws SQLException {
    grants =
        tables
            .list(
                "SELECT project_id, name, isGroup, permissions FROM project_permissions",
                Owners::grant)
            .stream()
            .filter(grant -> grant.admin || grant.write)
            .collect(groupingBy(Grant::project));
  }

  /** Users come before groups, and among them the last to upload, then the administrators. */
  List<String> of(int project, String uploader) {
    return grants.getOrDefault(String.valueOf(project), List.of()).stream()
        .sorted(
            Comparator.comparing(Grant::group)
                .thenComparing(grant -> !grant.name.equals(uploader))
                .thenComparing(grant -> !grant.admin)
                .thenComparing(Grant::name))
        .limit(MAX_OWNERS)
        .map(grant -> JobSettings.name(grant.name))
        .toList();
  }

  private static Grant grant(ResultSet row) throws SQLException {
    Permission permission = new Permission(row.getInt(4));
    return new Grant(
        row.getString(1),
        row.getString(2),
        row.getBoolean(3),
        permission.isPermissionSet(Permission.Type.ADMIN),
        permission.isPermissionSet(Permission.Type.WRITE));
  }
}
