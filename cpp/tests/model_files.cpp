#include <filesystem>
#include <fstream>
#include <string>

#include "support.hpp"

namespace sparsal::tests {
namespace {

class Redness : public Feature {
  Volume compute(const Planes& rgb, int /*cell*/, const Execution& /*execution*/) const override {
    Volume redness(rgb[0].rows, rgb[0].cols, 1);
    for (Index i = 0; i < rgb[0].size(); ++i)
      redness.values[i] = rgb[0].values[i] - rgb[1].values[i];
    return redness;
  }
};

// Trained and calibrated on one scene, in which people look at the disc.
DictionarySaliency fitted(DictionaryOptions options, const FeatureKinds& kinds = {}) {
  options.grid = 16;
  options.atoms = 5;
  options.iterations = 3;
  options.tuning_steps = 20;
  const DictionarySaliency untrained(options, kinds);
  const Scene scene;
  const double middle[] = {0.5, 0.5};
  const double look[] = {static_cast<double>(scene.x), static_cast<double>(scene.y)};
  const auto samples =
      untrained.sample(scene.view(), {look, 1, 2}, center_bias({middle, 1, 2}), 301, 0);
  DictionarySaliency model = untrained.trained(samples.rows, samples.dims, 1);
  model.set_calibration(fit_calibration({model.calibration_sample(scene.view(), {look, 1, 2})}));
  return model;
}

// Puts the right CRC-32 at the end of an altered file.
void reseal(std::string& file) {
  std::uint32_t crc = ~0U;
  for (std::size_t i = 0; i + 4 < file.size(); ++i) {
    crc ^= static_cast<std::uint8_t>(file[i]);
    for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1U) ^ ((crc & 1U) * 0xedb88320U);
  }
  for (std::size_t i = 0; i < 4; ++i)
    file[file.size() - 4 + i] = static_cast<char>(~crc >> (8 * i));
}

}  // namespace

TEST_CASE("changing a copy of a record leaves the original") {
  Record inner;
  inner.add("number", {1.0});
  Record original;
  original.add("table", {inner});
  Record copy = original;
  *std::get<Record>(copy.find("table")->data).find("number") = {2.0};
  copy.add("more", {});
  const auto number = [](const Record& record) {
    return std::get<double>(std::get<Record>(record.at("table").data).at("number").data);
  };
  CHECK(number(copy) == 2.0);
  CHECK(number(original) == 1.0);
  CHECK(original.values().size() == 1);
}

TEST_CASE("a model with the caller's own feature is saved and loaded with the same bits") {
  const FeatureKinds kinds{
      {"my:redness", [](const Record&) { return std::make_shared<Redness>(); }}};
  DictionaryOptions options;
  options.features = {FeatureSpec::of("my:redness"), FeatureSpec::of("color_rarity")};
  const DictionarySaliency model = fitted(options, kinds);
  const Scene unseen(40, 60);
  CHECK(unseen.is_peak_of(model.predict(unseen.view())));

  const auto path = std::filesystem::temp_directory_path() /
                    ("sparsal-" + std::to_string(std::random_device()()));
  save_model(model, path);
  const auto loaded = load_model(path, kinds);
  CHECK(largest_difference(loaded->predict(unseen.view()), model.predict(unseen.view())) == 0);
  CHECK(largest_difference(loaded->density(unseen.view()), model.density(unseen.view())) == 0);
  CHECK_THROWS_AS(load_model(path), std::invalid_argument);
  std::ofstream(path) << "notes";
  CHECK_THROWS_AS(save_model(model, path), std::filesystem::filesystem_error);
  save_model(model, path, true);
  std::filesystem::remove(path);
  CHECK_THROWS_AS(load_model(path), std::filesystem::filesystem_error);
}

TEST_CASE("new weights come with no calibration") {
  const DictionarySaliency old = fitted(DictionaryOptions::paper());
  const Scene scene;
  const DictionarySaliency model = old.with_weights(*old.weights());
  CHECK_THROWS_AS(model.density(scene.view()), std::invalid_argument);
  CHECK_FALSE(model_from_bytes(model_to_bytes(model))->prediction(scene.view()).has_density());
  const auto calibrated = model.with_calibration(old.calibration());
  CHECK(largest_difference(calibrated->density(scene.view()), old.density(scene.view())) == 0);
}

// The sanitizers watch this one.
TEST_CASE("a fuzzed file with a right checksum gives a map or an error") {
  DictionaryOptions options;
  options.features = {FeatureSpec::of("lab"), FeatureSpec::of("color_rarity")};
  options.features[0].components = 2;
  const std::string file = model_to_bytes(fitted(options));
  const Map pixels = noise<float>(9, 13, 0);
  std::mt19937 random(0);
  int refused = 0;
  for (std::size_t place = 20; place + 4 < file.size(); ++place) {
    std::string altered = file;
    altered[place] = static_cast<char>(random());
    reseal(altered);
    try {
      const Map density = model_from_bytes(altered)->density({pixels.data(), 13, 9, 1}, {1});
      CHECK(sum(density) == doctest::Approx(1));
    } catch (const std::invalid_argument&) {
      ++refused;
    } catch (const std::runtime_error&) {  // Absurd weights can defeat the solver.
      ++refused;
    }
  }
  CHECK(refused > 500);
  CHECK(refused < static_cast<int>(file.size()) - 200);
}

}  // namespace sparsal::tests
