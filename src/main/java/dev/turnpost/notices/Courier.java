package dev.turnpost.notices;

import dev.turnpost.play.Workers;
import dev.turnpost.rules.Words;
import dev.turnpost.store.Database;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;

/** Takes one channel's deliveries to their receivers, many at once but one at a time to each, so that none holds up another. */
public final class Courier {
    private static final Logger LOG = Logger.getLogger(Courier.class);
    private static final int LONGEST_ERROR = 200;

    private final Deliveries deliveries;
    private final boolean mail;
    private final int mostAtOnce;
    private final Sender sender;
    private final Set<UUID> busy = ConcurrentHashMap.newKeySet();
    private final ExecutorService errands = Executors.newCachedThreadPool(errand -> {
        Thread thread = new Thread(errand, "courier");
        thread.setDaemon(true);
        return thread;
    });
    private final Workers claiming;

    public interface Sender {
        /**
         * Returns false if there is no longer anything to send.
         *
         * @throws IOException with a sentence, if the receiver did not take it
         */
        boolean send(Delivery delivery) throws IOException;
    }

    public Courier(Deliveries deliveries, boolean mail, int mostAtOnce, Sender sender) {
        this.deliveries = deliveries;
        this.mail = mail;
        this.mostAtOnce = mostAtOnce;
        this.sender = sender;
        this.claiming = new Workers(mail ? "mail" : "webhooks", 1, this::dispatch);
    }

    public void start() {
        claiming.start();
    }

    public void wake() {
        claiming.wake();
    }

    /** What is still under way after a few seconds is sent again when its claim runs out. */
    public void stop() throws InterruptedException {
        claiming.stop();
        errands.shutdown();
        boolean unused = errands.awaitTermination(3, TimeUnit.SECONDS);
    }

    private boolean dispatch() {
        Optional<Delivery> claimed = busy.size() < mostAtOnce ? deliveries.claim(mail, busy) : Optional.empty();
        claimed.ifPresent(delivery -> {
            busy.add(delivery.receiver());
            errands.execute(() -> {
                try {
                    claiming.attempt("Delivery " + delivery.id(), () -> deliver(delivery));
                } finally {
                    busy.remove(delivery.receiver());
                    claiming.wake();
                }
            });
        });
        return claimed.isPresent();
    }

    private void deliver(Delivery delivery) {
        try {
            deliveries.finish(delivery, sender.send(delivery));
        } catch (IOException failure) {
            deliveries.fail(
                    delivery,
                    Words.clipped(String.valueOf(failure.getMessage()).replaceAll("\\p{Cc}", " "), LONGEST_ERROR));
        } catch (RuntimeException failure) {
            if (Database.isOutage(failure)) {
                throw failure;
            }
            LOG.errorf(failure, "Delivery %s could not be made up", delivery.id());
            deliveries.fail(delivery, "Something went wrong in the server.");
        }
    }
}
