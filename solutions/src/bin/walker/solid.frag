#version 100
// Colours one pixel: the surface's pattern, then the light on it, then the fog in front of it.

precision highp float;

uniform vec3 fog, orb, teleporter;
uniform float far;

varying vec3 place, to_eye, to_orb, to_teleporter, facing, paint;
varying float finish; // 0 plain, 1 tiles, 2 bricks, 3 glowing.

// How bright a pattern of slabs is at a point, measured in slabs: each has a shade of its own,
// and the joints between them are dark. Detail finer than `blur` melts away, or it would shimmer.
float slabs(vec2 at, vec2 joint, vec2 blur) {
    vec2 slab = mod(floor(at), 37.0);
    float shade = fract(dot(slab, vec2(0.754, 0.569)) * (slab.x + slab.y * 3.0 + 7.0));
    vec2 inside = 0.5 - abs(fract(at) - 0.5);
    vec2 dark = clamp((joint - inside) / blur + 0.5, 0.0, 1.0) * min(2.0 * joint / blur, 1.0);
    return (0.68 + 0.6 * shade) * (1.0 - 0.72 * max(dark.x, dark.y));
}

// The tiles or the bricks at this pixel, whose size grows with `range` and with the slant.
float pattern(float range, float square_on) {
    vec2 at = place.xy, slant = to_eye.xy, size = vec2(5.0);
    if (finish > 1.5) {
        bool runs_north = abs(facing.x) > 0.5;
        at = runs_north ? place.yz : place.xz;
        slant = runs_north ? to_eye.yz : to_eye.xz;
        size = vec2(5.0 / 3.0, 10.0 / 13.0);
        at.x += 0.5 * size.x * floor(at.y / size.y);
    }
    return slabs(at / size, 0.028 / size, 0.0015 * (range + abs(slant) / square_on) / size);
}

// How much of a lamp's light lands here. Some creeps round to the sides of plain things.
float pool(vec3 to_lamp) {
    float gap = length(to_lamp), strength = max(1.0 - gap / 12.5, 0.0);
    return 4.0 * strength * strength * max(dot(facing, to_lamp) / gap, finish < 0.5 ? 0.22 : 0.0);
}

void main() {
    float range = length(to_eye);
    float square_on = max(dot(facing, to_eye) / range, 0.02);
    vec3 surface = abs(finish - 1.5) < 1.0 ? paint * pattern(range, square_on) : paint;

    // Four lights: the moon, a lantern at the eye, the nearest orb and the nearest teleporter.
    vec3 moon = vec3(0.1, 0.15, 0.26) * (1.0 + 0.9 * dot(facing, vec3(0.75, -0.3, 0.6)));
    vec3 lantern = vec3(0.62, 0.5, 0.32) * (0.15 + 0.85 * square_on) / (1.0 + range * range / 900.0);
    vec3 glow = (orb * vec3(1.0, 0.7, 1.0) + 0.1) * pool(to_orb);
    glow += teleporter * teleporter * pool(to_teleporter);
    float shelter = 1.0 - 0.65 * (1.0 - abs(facing.z)) / (1.0 + 0.5 * abs(place.z));
    vec3 lit = surface * ((moon + lantern) * shelter + glow);
    lit /= 1.0 + 0.35 * lit;

    float haze = clamp(range / (0.96 * far), 0.0, 1.0);
    if (finish > 2.5) {
        float shine = square_on * square_on;
        lit = paint * mix(vec3(0.9, 0.45, 0.6), vec3(1.25), shine) + 0.5 * shine * shine * shine;
        haze *= haze * haze;
    }
    gl_FragColor = vec4(mix(sqrt(lit), fog, haze * haze * (3.0 - 2.0 * haze)), 1.0);
}
