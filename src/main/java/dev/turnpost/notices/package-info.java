/** Telling players what has happened: the outbox, each player's feed, and the deliveries that streams, webhooks and mail make of it. */
package dev.turnpost.notices;
