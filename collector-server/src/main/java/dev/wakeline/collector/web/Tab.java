package dev.wakeline.collector.web;

/** A link in the top bar, or in the row below it. */
record Tab(String label, Href href, boolean current) {}
