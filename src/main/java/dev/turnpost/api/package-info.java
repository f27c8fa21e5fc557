/** The HTTP door: routes that read a request, call {@code play} or {@code players}, and write the answer. */
package dev.turnpost.api;
