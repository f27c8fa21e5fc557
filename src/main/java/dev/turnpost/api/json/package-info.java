/** The bodies of requests and answers. Their names and fields are public contract. */
package dev.turnpost.api.json;
