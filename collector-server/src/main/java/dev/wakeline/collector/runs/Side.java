package dev.wakeline.collector.runs;

import com.google.common.base.Ascii;

/** Whether a run read a dataset, or wrote or changed it. */
public enum Side {
  INPUT,
  OUTPUT;

  /** The query parameter that asks for this side's runs. */
  public String parameter() {
    return Ascii.toLowerCase(name());
  }
}
