package dev.wakeline.collector.auth;

import static dev.wakeline.collector.auth.Client.PASSWORD;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.ldap.DirectorySettings.Transport;
import dev.wakeline.collector.ldap.TestDirectory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The directory's people in a whole collector, over StartTLS. */
class DirectoryUsersTest {
  @AutoClose private static TestDirectory ldap;
  @AutoClose private static TestCollector collector;

  @BeforeAll
  static void start(@TempDir Path folder) throws Exception {
    ldap = new TestDirectory(folder);
    collector =
        new TestCollector(
            null, TestDirectory.settings(ldap.reachedBy(Transport.START_TLS), null), Set.of());
  }

  @BeforeEach
  void mend() {
    ldap.setDown(false);
    pass(5);
  }

  private static void pass(int minutes) {
    collector.setTime(collector.now().plus(Duration.ofMinutes(minutes)));
  }

  private static int signIn(String name, String password) {
    return Client.browser(collector).signIn(name, password).statusCode();
  }

  @Test
  void aPersonHasOneAccountInAnyLetterCaseAndTheDirectoryKeepsItsRoleAndPassword()
      throws Exception {
    ldap.add("数据组", TestDirectory.EDITORS);
    ldap.add("Steward", TestDirectory.EDITORS);
    Client admin = Client.admin(collector);

    assertThat(Client.signedIn(collector, "数据组", PASSWORD).identity()).isEqualTo("数据组 editor");
    assertThat(Client.signedIn(collector, "STEWARD", PASSWORD).identity())
        .isEqualTo("Steward editor");
    assertThat(
            List.of(
                admin.attempt("PUT", "user/role", "name", "steward", "role", "admin"),
                admin.attempt(
                    "PUT", "user/password", "name", "steward", "password", "a local one 42"),
                admin.attempt("POST", "users", "name", "steward", "password", "a local one 42")))
        .allMatch(answer -> answer.statusCode() == 409);
    admin.api("POST", "user/disable?name=steward");
    assertThat(signIn("steward", PASSWORD)).isEqualTo(403);
  }

  @Test
  void oneInNoGroupIsToldSoAndGetsNoAccount() throws Exception {
    ldap.add("outsider");

    assertThat(Client.browser(collector).signIn("outsider", PASSWORD).body())
        .contains("in no group");
    assertThat(collector.get("users", "q", "outsider").get("items")).isEmpty();
  }

  @Test
  void theDirectoryOpensNeitherALocalAccountNorTheTokenHolders() throws Exception {
    Client.admin(collector)
        .api("POST", "users", "name", "ops", "role", "admin", "password", "kept at home 7");
    ldap.add("OPS", TestDirectory.VIEWERS);
    ldap.give(ldap.add("ops-alias", TestDirectory.VIEWERS), "uid", "ops");
    ldap.add("Admin", TestDirectory.ADMINS);

    assertThat(List.of("ops", "OPS", "ops-alias", "Admin"))
        .allMatch(name -> signIn(name, PASSWORD) == 401);
    assertThat(signIn("ops", "kept at home 7")).isEqualTo(303);
    assertThat(signIn("ops", "kept at home 8")).isEqualTo(401);
    assertThat(ldap.passwords).noneMatch(password -> password.startsWith("kept"));
  }

  @Test
  void sessionsAndTokensFollowTheGroupsWithinFiveMinutes() throws Exception {
    String dn = ldap.add("mover", TestDirectory.ADMINS);
    Client browser = Client.signedIn(collector, "mover", PASSWORD);
    List<Client> both = List.of(browser.script("mover", PASSWORD, "etl"), browser);

    ldap.leave(TestDirectory.ADMINS, dn);
    ldap.give(TestDirectory.VIEWERS, "member", dn);
    pass(5);
    assertThat(both).extracting(Client::identity).containsOnly("mover viewer");

    ldap.leave(TestDirectory.VIEWERS, dn);
    pass(5);
    assertThat(both).extracting(Client::identity).containsOnly("refused 401");
    assertThat(collector.get("audit", "subject", "user mover").at("/items/0/summary").asText())
        .isEqualTo("took away all access");

    ldap.give(TestDirectory.VIEWERS, "member", dn);
    assertThat(signIn("mover", PASSWORD)).isEqualTo(303);
    assertThat(both).extracting(Client::identity).containsOnly("refused 401");
  }

  @Test
  void oneWhoLeftKeepsNothingEvenIfTheNameGoesToAnother() throws Exception {
    String left = ldap.add("left", TestDirectory.VIEWERS);
    String reused = ldap.add("reused", TestDirectory.VIEWERS);
    Client ofLeft = Client.browser(collector).script("left", PASSWORD, "etl");
    Client ofReused = Client.browser(collector).script("reused", PASSWORD, "etl");
    ldap.server.delete(left);
    ldap.server.delete(reused);
    ldap.add("reused");

    assertThat(signIn("reused", PASSWORD)).isEqualTo(303);
    assertThat(ofReused.identity()).isEqualTo("refused 401");
    pass(5);
    assertThat(ofLeft.identity()).isEqualTo("refused 401");
  }

  @Test
  void anOutageIsToldAsOneAndThoseSignedInAreTrustedForAnHour() throws Exception {
    ldap.add("reader", TestDirectory.VIEWERS);
    Client browser = Client.signedIn(collector, "reader", PASSWORD);
    Client.newUser(collector, "rescuer", "admin");
    ldap.setDown(true);

    assertThat(Client.browser(collector).signIn("reader", PASSWORD).body())
        .contains("The LDAP directory cannot be used");
    assertThat(signIn("rescuer", PASSWORD)).isEqualTo(303);
    assertThat(signIn("rescuer", "wrong")).isEqualTo(signIn("nobody", "wrong")).isEqualTo(503);
    pass(59);
    assertThat(browser.identity()).isEqualTo("reader viewer");
    pass(1);
    assertThat(browser.identity()).isEqualTo("refused 503");
    assertThat(browser.get("/healthz").statusCode()).isEqualTo(200);
    ldap.setDown(false);
    pass(1);
    assertThat(browser.identity()).isEqualTo("reader viewer");
  }
}
