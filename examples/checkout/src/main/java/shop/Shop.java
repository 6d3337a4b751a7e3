package shop;

import java.util.HashMap;
import java.util.Map;

/** A small shop in memory. It pauses where a real one would call a service. */
public class Shop {
    private static final Map<String, Integer> PRICES = Map.of("notebook", 450, "fountain pen", 2900, "ink", 800);

    private final Map<String, Integer> cart = new HashMap<>();
    private String customer;
    private int discountPercent;
    private int shippingCents;
    private int warehouseCalls;
    private String orderStatus = "open";

    public String title() {
        pause(120);
        return "Paper & Ink";
    }

    public long search(String query) {
        pause(15);
        return PRICES.keySet().stream().filter(name -> name.contains(query)).count();
    }

    public int priceOf(String product) {
        pause(10);
        return PRICES.get(product);
    }

    public void signIn(String email) {
        pause(180);
        customer = email;
    }

    public void signOut() {
        pause(20);
        customer = null;
    }

    public String customer() {
        return customer;
    }

    public int add(String product, int quantity) {
        pause(40);
        return cart.merge(product, quantity, Integer::sum);
    }

    public int itemCount() {
        return cart.values().stream().mapToInt(Integer::intValue).sum();
    }

    public int applyCoupon(String code) {
        pause(60);
        discountPercent = code.equals("WELCOME10") ? 10 : 0;
        return discountPercent;
    }

    public int chooseShipping(String method) {
        pause(230);
        shippingCents = method.equals("express") ? 990 : 390;
        return shippingCents;
    }

    /** The warehouse is busy the first time that it is asked. */
    public void reserveStock() {
        pause(90);
        if (++warehouseCalls == 1) {
            throw new IllegalStateException("The warehouse is busy, try again");
        }
        orderStatus = "reserved";
    }

    public int total() {
        int goods = cart.entrySet().stream().mapToInt(line -> PRICES.get(line.getKey()) * line.getValue()).sum();
        return goods * (100 - discountPercent) / 100 + shippingCents;
    }

    public void pay(String card) {
        pause(410);
        if (card.endsWith("0002")) {
            throw new IllegalStateException("Card ending in 0002 was declined: insufficient funds");
        }
        orderStatus = "paid";
    }

    public String receipt() {
        pause(50);
        return "Received " + total() + " cents from " + customer;
    }

    public void advanceOrder(String status) {
        pause(70);
        orderStatus = status;
    }

    public String orderStatus() {
        return orderStatus;
    }

    private static void pause(long milliseconds) {
        try {
            Thread.sleep(milliseconds);
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
        }
    }
}
