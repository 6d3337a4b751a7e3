#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "frameworks/testng/order/choices.hpp"
#include "frameworks/testng/plan/assessment.hpp"
#include "frameworks/testng/plan/run_settings.hpp"
#include "frameworks/testng/plan/step_table.hpp"

namespace afv::testng {

/// The `preserve-order` and `group-by-instances` that a run really has.
class ClassOrder {
 public:
  /// Adds a choice if the settings leave `preserve-order` open.
  ClassOrder(const RunSettings& settings, Choices& choices);

  /// With the options that are now taken.
  bool isPreserved() const;
  bool isAlwaysPreserved() const { return !choice_ && isShownPreserved_; }
  bool mayBePreserved() const { return choice_ || isShownPreserved_; }
  bool groupsByInstance() const;

  /// Old releases keep classes and instances in hash tables. Adds a doubt if that can order these tests.
  void doubtAddresses(const StepTable& table, std::span<const StepNumber> tests, Assessment& assessment) const;

 private:
  const RunSettings& settings_;
  const Choices& choices_;
  std::optional<uint32_t> choice_;
  bool isShownPreserved_;
};

}  // namespace afv::testng
