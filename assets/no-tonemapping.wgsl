// The names are those that Bevy's sprite shader imports.
#define_import_path bevy_core_pipeline::tonemapping

#import bevy_render::view::ColorGrading

fn tone_mapping(color: vec4<f32>, grading: ColorGrading) -> vec4<f32> {
    return color;
}
