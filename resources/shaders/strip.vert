// Positions each cell on the surface, lights it, and selects its sprite and the sprite's
// orientation. Values that vary slowly are computed per vertex, to keep the fragment shaders cheap.

// xy: tile atlas coordinates; z: pixels per cell; w: the fade of a chip's pins, from 0 to 1
VARYING vec4 vTile;
// xy: offset from the cell's centre; zw: the same offset in sprite coordinates
VARYING vec4 vCell;
// rgb: the lit background colour; a: the weight of the sprite's detail
VARYING vec4 vBackground;
// rgb: an additive colour that does not depend on the texel; a: the sprite's brightness
VARYING vec4 vAdditive;
// A colour added to the sprite, which keeps dark symbols legible on a charred cell.
VARYING vec3 vSpriteLift;
// The distance to each side of the cell in crack glow widths; above 1 if the side has no crack.
VARYING vec4 vCrackDistance;
// xy: highlight atlas coordinates; z: the highlight's opacity
VARYING vec3 vOverlay;
// The distances in pixels to the column seam and to the row seam.
VARYING vec2 vSeamDistance;
// The signed distance in pixels to the boundary of `markedRange`, positive outside.
VARYING float vRangeDistance;

const float CLOSED = 9.0;   // `Tile.CLOSED`
const float MINE = 13.0;    // `Tile.MINE`, the first of three tiles with a mine or a cross
const float SECURED = 16.0; // `Tile.SECURED`
const float SPARK = 1.0;    // the atlas slot of `Highlight.SPARK`
// Must match `CellBackground` in render/cell_backgrounds.py.
const float FRONTIER = 1.0;
const float FLAGGED = 2.0;
const float OPEN = 3.0;
const vec3 CHARRED_COLOUR = vec3(0.133, 0.078, 0.102);
const float TAU = 6.28318531;
// The radius in cells of the shard that contains the exploded mine. That shard never moves.
const float CORE_RADIUS = 1.6;

mat3 fetchCrossSection(int index, out float compression)
{
    vec4 outward = vec4(0.0);
    if (wrapsRows)
        outward = texelFetch(crossSections, ivec2(index, 2), 0);
    compression = outward.w;
    return mat3(texelFetch(crossSections, ivec2(index, 0), 0).xyz,
                texelFetch(crossSections, ivec2(index, 1), 0).xyz, outward.xyz);
}

// The equivalent of `SurfaceGeometry.compute_point` in scene/geometry.py. The result's columns
// are the point and its derivatives by column and by row.
mat3 evaluateSurface(vec2 surfacePosition)
{
    float texel = max(0.0, surfacePosition.x - lastColumn + boardSize.x + 1.0) * samplesPerColumn;
    float fraction = surfacePosition.y / boardSize.y - 0.5;
    float previousCompression, nextCompression;
    mat3 previous = fetchCrossSection(int(texel), previousCompression);
    mat3 next = fetchCrossSection(int(texel) + 1, nextCompression);
    vec3 weights = vec3(1.0, 2.0 * fraction, 0.0);
    vec3 derivatives = vec3(0.0, 2.0, 0.0);
    if (wrapsRows) {
        float compression = mix(previousCompression, nextCompression, fract(texel));
        float angle = fraction * TAU - compression * sin(fraction * TAU);
        weights.yz = vec2(sin(angle), cos(angle));
        derivatives.yz =
            TAU * (1.0 - compression * cos(fraction * TAU)) * vec2(weights.z, -weights.y);
    }
    vec3 start = previous * weights;
    vec3 delta = next * weights - start;
    return mat3(start + delta * fract(texel), delta * samplesPerColumn,
        previous * derivatives / boardSize.y);
}

// Projects `delta` at `point` to pixels. Both are in view space, because the direction of clip
// space's y axis depends on the graphics API.
vec2 projectVector(vec3 point, vec3 delta)
{
    return (point.xy * delta.z - delta.xy * point.z) * focalLength / (point.z * point.z);
}

vec2 computeAtlasUv(float spriteIndex, vec2 point, float spritesPerRow)
{
    float row = floor((spriteIndex + 0.5) / spritesPerRow);
    return (vec2(spriteIndex - row * spritesPerRow, row) + 0.5 + point * spriteFraction)
        / spritesPerRow;
}

vec3 computeHash(vec2 seed)
{
    return fract(sin(dot(seed, vec2(12.9898, 78.233)) + vec3(0.0, 1.7, 4.1)) * 437.585);
}

// Returns the shortest offset from `explodedPosition` to the cell at `cellPosition` as xy. z is -1
// if that path crosses a seam that mirrors the rows, and 1 otherwise.
vec3 computeExplosionOffset(vec2 cellPosition)
{
    float lapCount = floor((cellPosition.x - explodedPosition.x + 0.25) / boardSize.x + 0.5);
    bool isMirrored = mirrorsRows && lapCount != 0.0;
    vec2 offset = vec2(cellPosition.x - lapCount * boardSize.x,
        isMirrored ? boardSize.y - 1.0 - cellPosition.y : cellPosition.y) - explodedPosition;
    offset.y -= wrapsRows ? floor((offset.y + 0.25) / boardSize.y + 0.5) * boardSize.y : 0.0;
    return vec3(offset, isMirrored ? -1.0 : 1.0);
}

// Returns an ID for the shard that contains the cell at `offset` from the explosion.
float findShard(vec2 offset)
{
    float radius = length(offset);
    // A monotonic approximation of the angle, in turns.
    float cosine = offset.x / max(abs(offset.x) + abs(offset.y), 1.0);
    float turns = (offset.y < 0.0 ? -0.25 : 0.25) * (1.0 - cosine);
    float sector = floor(7.0 * fract(turns + 0.0713));
    float skew = offset.y * (fract(0.37 * sector) - 0.4) * 1.6;
    float ring = floor(max(radius + skew, 0.0) / shardLength + fract(0.618 * sector));
    return radius < CORE_RADIUS ? -1.0 : sector + 7.0 * ring;
}

void MAIN()
{
    vec4 state = floor(texelFetch(cellStates, ivec2(UV1 + 0.5), 0) * 255.0 + 0.5);
    float tile = state.r;
    float overlay = state.g;
    float overlayOpacity = overlay > 0.0 ? 1.0 : 0.0;
    float backgroundKind = state.a;
    if (state.b > 0.0) {
        float fadeProgress = (floodProgress - (state.b - 1.0) / 254.0) / floodFadeLength;
        if (fadeProgress < 0.0) {
            tile = CLOSED;
            backgroundKind = 0.0;
        } else if (fadeProgress < 1.0) {
            overlay = SPARK;
            overlayOpacity = 1.0 - fadeProgress;
        }
    }

    bool isOpen = backgroundKind == OPEN;

    // Select the lap on which this cell lies within the surface's range of columns.
    float lapIndex = floor((UV1.x + 0.5 - boardOffset.x - lastColumn) / boardSize.x) + 1.0;
    bool isMirrored = mirrorsRows && fract(lapIndex / 2.0) > 0.25;
    vec2 axisSigns = vec2(1.0, isMirrored ? -1.0 : 1.0);
    vec2 translation = vec2(-lapIndex * boardSize.x, isMirrored ? boardSize.y : 0.0) - boardOffset;
    vec2 surfacePosition = UV0 * axisSigns + translation;
    mat3 vertexFrame = evaluateSurface(surfacePosition);
    // The camera looks along -z without rotation, so view space is world space plus a translation.
    vec3 origin = VIEW_MATRIX[3].xyz;
    mat3 rotation = mat3(MODEL_MATRIX);
    mat3 centreFrame = rotation * evaluateSurface((UV1 + 0.5) * axisSigns + translation);

    // Of the sprite's eight orientations, select the unmirrored one that is most upright on screen.
    vec3 centre = centreFrame[0] + origin;
    vec2 right = projectVector(centre, centreFrame[1]);
    vec2 down = projectVector(centre, centreFrame[2]);
    vec2 sideLengths = vec2(length(centreFrame[1]), length(centreFrame[2]));
    vec2 point = (UV0 - UV1 - 0.5) * axisSigns;
    if (abs(right.y * down.x) > abs(down.y * right.x)) {
        vec2 swapped = right;
        right = down;
        down = swapped;
        sideLengths = sideLengths.yx;
        point = point.yx;
    }
    float area = right.x * down.y - right.y * down.x;
    float verticalSign = down.y < 0.0 ? 1.0 : -1.0;
    point *= vec2(area * verticalSign < 0.0 ? 1.0 : -1.0, verticalSign);
    // Preserve a digit's aspect ratio on an elongated cell.
    vec2 spritePoint = isOpen
        ? point * max(vec2(1.0), sideLengths / (1.15 * min(sideLengths.x, sideLengths.y))) : point;
    vCell = vec4(point, isOpen ? spritePoint : vec2(0.0));
    vOverlay = vec3(computeAtlasUv(overlay, point, highlightsPerRow), overlayOpacity);

    vec3 viewPosition = rotation * vertexFrame[0] + origin;
    vec3 viewDirection = normalize(-viewPosition);
    vec3 normal = normalize(rotation * cross(vertexFrame[1], vertexFrame[2]));
    normal *= dot(normal, viewDirection) < 0.0 ? -1.0 : 1.0;
    vec3 lightDirection = normalize(vec3(-0.4, 0.26, 0.88));
    float depthFactor = smoothstep(-1.2, 0.8, (viewPosition.z - origin.z) / boundingRadius);
    float diffuse =
        clamp(0.15 + 0.9 * dot(normal, lightDirection), 0.0, 1.0) * (0.7 + 0.3 * depthFactor);
    // An upright band seen from above reflects light from below, so its half vector is lowered.
    float specular = dot(normal,
        normalize(lightDirection + viewDirection - vec3(0.0, wrapsRows ? 0.0 : 0.8, 0.0)));
    specular *= specular;
    specular *= specular;
    specular *= specular;
    specular *= specular;
    specular *= specular * shadingStrength;
    // A win gilds the surface in a wave that spreads both ways from the front, as in edge.vert.
    float winPhase =
        clamp((winProgress - 0.5 * abs(surfacePosition.x) / lastColumn) / 0.25, 0.0, 1.0);
    float gilding = smoothstep(0.0, 0.5, winPhase);

    // A loss throws the cells outwards from the mine. They settle as charred, separate shards.
    float charring = 0.0;
    float blast = 0.0;
    vec3 displacement = vec3(0.0);
    vCrackDistance = vec4(9.0);
    bool hasCrack = false;
    if (lossProgress > 0.0) {
        vec3 offset = computeExplosionOffset(UV1);
        float radius = length(offset.xy);
        float age = clamp((lossProgress - 0.5 * radius / length(boardSize)) / 0.7, 0.0, 1.0);
        charring = smoothstep(0.0, 0.08, age);
        float mobility = radius < CORE_RADIUS ? 0.0 : charring;
        blast = mobility * 1.2 * (1.0 - smoothstep(0.15, 1.0, age)) * smoothstep(-0.2, 0.2, age);

        float shard = findShard(offset.xy);
        vec2 cellPoint = UV0 - UV1;
        vec4 isCracked = vec4(findShard(offset.xy - vec2(1.0, 0.0)) != shard,
            findShard(offset.xy - vec2(0.0, offset.z)) != shard,
            findShard(offset.xy + vec2(1.0, 0.0)) != shard,
            findShard(offset.xy + vec2(0.0, offset.z)) != shard) * step(0.5, charring);
        hasCrack = dot(isCracked, isCracked) > 0.0;
        vCrackDistance = vec4(cellPoint, 1.0 - cellPoint) / 0.2 + 9.0 * (1.0 - isCracked);

        // Picking ignores `displacement`, so at rest it must stay below half a cell.
        vec3 columnAxis = rotation * vertexFrame[1];
        vec3 rowAxis = rotation * vertexFrame[2] * axisSigns.y * offset.z;
        vec2 direction = offset.xy / max(radius, 1.0);
        vec2 vertexOffset = offset.xy + (cellPoint - 0.5) * vec2(1.0, offset.z);
        vec2 shift = 0.1 * vertexOffset / max(length(vertexOffset), 1.0)
            + 0.36 * (computeHash(vec2(shard, 1.0)).xy - 0.5);
        // Each side that has a crack retracts, which opens a gap between the shards.
        shift += 0.09 * (isCracked.xy * (1.0 - cellPoint) - isCracked.zw * cellPoint)
            * vec2(1.0, offset.z);
        displacement = mobility * (shift.x * columnAxis + shift.y * rowAxis);

        vec3 jitter = computeHash(UV1);
        vec3 axis = normalize(centreFrame * vec3(0.0, jitter.x - 0.5, jitter.y - 0.499));
        vec3 radial = viewPosition - centre;
        vec3 tangential = cross(axis, radial);
        float spinAngle = blast * 5.0 * (jitter.z - 0.5);
        vec3 velocity = centreFrame[1] * direction.x
            + centreFrame[2] * axisSigns.y * offset.z * direction.y
            + 0.8 * centreFrame[0] / boundingRadius;
        displacement += sin(spinAngle) * tangential
            + (1.0 - cos(spinAngle)) * cross(axis, tangential)
            + blast * (velocity * boundingRadius * (0.03 + 0.17 * jitter.x) - 0.15 * radial);
        blast *= jitter.y * (1.0 - age);
    }

    // Rim lighting separates the silhouette from the background.
    float fresnel = 1.0 - dot(normal, viewDirection);
    float rim = fresnel * fresnel * (0.35 + 0.65 * fresnel);
    vec3 silhouetteColour = mix(rimColour, 0.6 * lossColour, charring);
    vec3 litColour =
        mix(bandColour, bandEndColour, smoothstep(-0.5, 1.0, vertexFrame[0].x / boundingRadius));
    vec3 background = mix(bandShadowColour, litColour, mix(0.7, diffuse, shadingStrength))
        + specular * glossColour;
    background = mix(background, CHARRED_COLOUR * (0.75 + 0.25 * diffuse), charring);
    background = mix(background, silhouetteColour, 0.8 * rim);
    // Only `CLOSED` tiles are shaded, so that digits and marks keep their contrast.
    float brightness = backgroundKind == FRONTIER ? frontierBrightness : closedBrightness;
    float shade = mix(1.0, mix(0.55, 1.0, diffuse), shadingStrength) * brightness;
    shade = tile == CLOSED ? shade * (1.0 - 0.5 * charring) : 1.0;
    background =
        backgroundKind < FLAGGED ? mix(gapColour, silhouetteColour, 0.5 * rim) : background;

    float columnSeamDistance = min(UV0.x, boardSize.x - UV0.x);
    float rowSeamDistance = wrapsRows ? min(UV0.y, boardSize.y - UV0.y) : boardSize.y;
    float glowDistance = abs(fract((UV0.x - columnGlow.x) / boardSize.x + 0.5) - 0.5) * boardSize.x;
    float glow = columnGlow.y * max(0.0, 1.0 - glowDistance / (1.0 + 0.3 * boundingRadius));
    vec3 emission = 0.55 * glow * seamColour;
    emission += tile == CLOSED ? shadingStrength * (0.08 * specular + 0.22 * rim) * accentColour
        : vec3(0.0);
    emission = emission * (1.0 - charring) + blast * mix(lossColour, emberColour, blast);
    bool isMine = tile >= MINE && tile < SECURED;
    vSpriteLift = (isOpen ? charring * lostSymbolLift : 0.0) * (isMine ? lossColour : vec3(0.6));
    // Gold reddens in shadow and whitens in the highlight. Digits darken to keep their contrast.
    vec3 gold = winColour * mix(vec3(0.78, 0.6, 0.3), vec3(1.0), diffuse * diffuse);
    gold = mix(gold, vec3(1.0, 0.97, 0.82), min(1.0, 0.7 * specular + 0.9 * rim));
    background = mix(background, gold, gilding);
    emission += 1.4 * winPhase * (1.0 - winPhase) * vec3(1.0, 0.9, 0.6);
    shade *= tile == SECURED ? 1.0 : 1.0 - 0.78 * gilding;

    // Darken the Klein bottle's mouth with depth.
    float occlusion = mouthColumns.x < mouthColumns.y
        ? mix(0.12, 1.0, smoothstep(mouthColumns.x, mouthColumns.y, surfacePosition.x)) : 1.0;
    background *= occlusion;
    emission *= occlusion;
    shade *= tile == CLOSED ? occlusion : mix(0.65, 1.0, occlusion);

    // A cell's width and height in pixels, each perpendicular to the opposite sides. They are
    // measured per vertex, so that a seam's width is continuous between cells.
    vec2 columnVector = projectVector(viewPosition, rotation * vertexFrame[1]);
    vec2 rowVector = projectVector(viewPosition, rotation * vertexFrame[2]);
    vec2 cellSizePx = abs(columnVector.x * rowVector.y - columnVector.y * rowVector.x)
        / max(vec2(length(rowVector), length(columnVector)), 0.001);
    // To prevent aliasing, small cells first lose their pins and then fade to their mean colour.
    float minSizePx = min(cellSizePx.x, cellSizePx.y);
    float detail = smoothstep(1.5, 9.0, minSizePx);
    vec4 meanColour = vec4(0.0);
    if (detail < 1.0)
        meanColour = (1.0 - detail)
            * textureLod(tileSprites, computeAtlasUv(tile, vec2(0.0), tilesPerRow), 6.0);
    vBackground = vec4(background, detail);
    vAdditive = vec4(meanColour.rgb * shade - meanColour.a * background + emission, shade * detail);
    float pinFade = isOpen || pinColour.a == 0.0 ? 0.0 : 1.0 - smoothstep(24.0, 36.0, minSizePx);
    vTile = vec4(computeAtlasUv(tile, spritePoint, tilesPerRow), max(minSizePx, 3.0), pinFade);
    cellSizePx = max(cellSizePx, 3.0);
    float seamWidth = min(0.025 * focalLength / -viewPosition.z, 2.5);
    vSeamDistance = vec2(columnSeamDistance, rowSeamDistance) * cellSizePx - seamWidth;
    vRangeDistance = markedRange.y > 0.0
        ? (abs(surfacePosition.x - markedRange.x) - markedRange.y) * cellSizePx.x : -9.0;

    viewPosition += displacement;
    if (isOverlayPass) {
        // Place overlays just in front of the tiles. Collapse a cell without any to a point.
        vec2 borderDistance = min(UV1, boardSize - 1.0 - UV1);
        bool isAtSeam = borderDistance.x < 0.5 || (wrapsRows && borderDistance.y < 0.5);
        bool isAtRangeBoundary = markedRange.y > 0.0
            && abs(abs(UV1.x + 0.5 + translation.x - markedRange.x) - markedRange.y) < 1.2;
        bool hasOverlay = overlayOpacity > 0.0 || isAtSeam || isAtRangeBoundary || hasCrack;
        viewPosition = hasOverlay ? 0.9998 * viewPosition : origin;
    }
    POSITION = PROJECTION_MATRIX * vec4(viewPosition, 1.0);
}
