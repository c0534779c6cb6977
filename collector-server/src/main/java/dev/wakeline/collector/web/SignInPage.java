package dev.wakeline.collector.web;

import dev.wakeline.collector.auth.SignIn;
import org.jspecify.annotations.Nullable;

/**
 * The sign-in forms.
 *
 * @param next where to go afterwards
 * @param name as it was typed at the last try
 * @param triedToken whether the last try was with the admin token or its link
 * @param mistake why the last try failed, or null if there was none
 */
record SignInPage(
    SignIn.Offer offer, String next, String name, boolean triedToken, @Nullable String mistake) {}
