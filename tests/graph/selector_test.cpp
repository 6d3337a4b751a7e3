#include "graph/selector.hpp"

#include <gmock/gmock.h>

#include "graph/sample_scope.hpp"
#include "support/error.hpp"

namespace afv::graph {
namespace {

class Selectors : public testing::Test {
 protected:
  Selectors() {
    sample.link("login>pay>ship pay>refund");
    sample.addGroup("smoke[1]", "search login", "");
  }

  /// The chosen methods, or the refusal.
  std::string choose(const std::vector<std::string>& selectors, Ambiguity ambiguity = Ambiguity::Allow) const {
    try {
      return sample.namesOf(select({&sample.scope, 1}, selectors, ambiguity).at(0));
    } catch (const UserError& error) {
      return error.what();
    }
  }

  test::SampleScope sample{
      "shop.Cart::login shop.Cart::pay shop.Cart::ship shop.Cart$Back::refund old.shop.Cart::print "
      "payments.Find::search"};
};

TEST_F(Selectors, EachFormChoosesItsTests) {
  EXPECT_EQ(choose({"Cart"}), "login pay ship print");
  EXPECT_EQ(choose({"Cart::pay"}), "pay");
  EXPECT_EQ(choose({"Cart#pay"}), "pay");
  EXPECT_EQ(choose({"ship", "login", "ship"}), "login ship");
  EXPECT_EQ(choose({"group:smoke[1]"}), "login search");
}

TEST_F(Selectors, AWholeNameBeatsOneWithoutItsPackage) { EXPECT_EQ(choose({"shop.Cart"}), "login pay ship"); }

TEST_F(Selectors, ANestedClassMayBeWrittenInAnyWay) {
  for (const char* name : {"shop.Cart$Back", "Cart$Back", "Cart.Back", "Back"})
    EXPECT_EQ(choose({name}), "refund") << name;
}

TEST_F(Selectors, AWildcardReachesPackagesOnlyWithADot) {
  EXPECT_EQ(choose({"pay*"}), "pay");
  EXPECT_EQ(choose({"pay*.*"}), "search");
  EXPECT_EQ(choose({"C*::p*"}), "pay print");
  EXPECT_EQ(choose({"group:*[1]"}), "login search");
}

TEST_F(Selectors, APlusAddsWhatIsNeededOrWhatNeedsIt) {
  EXPECT_EQ(choose({"+ship"}), "login pay ship");
  EXPECT_EQ(choose({"pay+"}), "pay ship refund");
  EXPECT_EQ(choose({"+refund+"}), "login pay refund");
}

TEST_F(Selectors, AMissNamesTheNearest) {
  EXPECT_EQ(choose({"Cart::logn"}), R"(no test matches "Cart::logn"; did you mean "Cart::login"?)");
  EXPECT_EQ(choose({"Cart::log"}), R"(no test matches "Cart::log"; did you mean "Cart::login"?)");
  EXPECT_EQ(choose({"serch"}), R"(no test matches "serch"; did you mean "search"?)");
  EXPECT_EQ(choose({"Cart.pay"}), R"(no test matches "Cart.pay"; did you mean "Cart::pay"?)");
  EXPECT_EQ(choose({"group:zzzzzz"}), R"(no test matches "group:zzzzzz")");
}

TEST_F(Selectors, MalformedOnesAreRefused) {
  for (const char* text : {"", "+", "++", "::pay", "Cart::", "Cart::a::b", "group:", "src/Cart.java", "++pay"})
    EXPECT_THAT(choose({text}), testing::HasSubstr("is not a selector")) << text;
}

TEST_F(Selectors, AmbiguityIsRefusedOnlyWithoutWildcardOrGroup) {
  EXPECT_EQ(choose({"Cart"}, Ambiguity::Refuse),
            R"("Cart" matches tests in 2 classes; name one, or use * for all: shop.Cart, old.shop.Cart)");
  EXPECT_EQ(choose({"Cart::*", "group:smoke[1]"}, Ambiguity::Refuse), "login pay ship print search");
}

TEST_F(Selectors, NarrowingKeepsTheDiagnosticsOfTheChosenSteps) {
  const Analysis analysis{.scopes = {sample.scope},
                          .diagnostics = {{.code = "of-context", .tests = {{"shop.Cart", "login"}}},
                                          {.code = "of-step", .tests = {{"shop.Cart", "pay"}}},
                                          {.code = "of-file", .file = "shop.Cart.java"},
                                          {.code = "of-other-file", .file = "payments.Find.java"}}};
  const Analysis narrowed = narrow(analysis, {sample.indexesOf("pay")});
  EXPECT_THAT(narrowed.diagnostics, testing::ElementsAre(testing::Field(&Diagnostic::code, "of-step"),
                                                         testing::Field(&Diagnostic::code, "of-file")));
}

}  // namespace
}  // namespace afv::graph
