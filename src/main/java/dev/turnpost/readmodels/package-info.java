/** The lobby and the inbox: Panache entities, and the pure projection that makes their rows. */
package dev.turnpost.readmodels;
