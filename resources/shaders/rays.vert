// The rays of light behind a won surface. Each is a camera-facing triangle.

VARYING vec4 vColour;
// y: from 0 at the centre to 1 at the tip; x: from -y to y across the ray
VARYING vec2 vRay;

void MAIN()
{
    // The camera looks along -z without rotation, so view space is world space plus a translation.
    vec3 origin = VIEW_MATRIX[3].xyz;
    float growth = smoothstep(0.0, 0.7, winProgress);
    vec3 point = origin + vec3(VERTEX.xy * growth, 0.0);
    // Move the ray behind the surface without changing its position on screen.
    point *= 1.0 - 1.1 * boundingRadius / origin.z;
    vRay = UV0;
    vColour = vec4(winColour, 1.0) * rayOpacity * growth;
    POSITION = PROJECTION_MATRIX * vec4(point, 1.0);
}
