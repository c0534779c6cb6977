package dev.wakeline.cli;

import dev.wakeline.collector.http.Caller;
import dev.wakeline.emitter.Settings;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** An engine on this machine, as doctor sees it. */
interface Host {
  /** The value of a wakeline.* setting in the engine's own files. */
  @Nullable String setting(String name);

  /** Whose token its sources should hold. */
  Caller caller();

  /** Tells how to put Wakeline's jar in, switch it off, and take it out again. */
  void advise(Settings settings, Path home, Report report);
}
