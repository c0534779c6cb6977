package dev.wakeline.collector.http;

import io.javalin.security.RouteRole;

/** What a route demands of its caller. A route that names none demands the admin. */
public enum Access implements RouteRole {
  ANYONE,
  SEND_EVENTS,
  /** A service may learn what to measure, which a job may not. */
  RUN_ERRANDS
}
